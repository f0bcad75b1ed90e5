// A tool's state as the end of its address, which the links to other languages carry too.

function showHash(hash) {
  for (const link of findAll("a[hreflang]")) link.hash = hash;
  history.replaceState(null, "", hash);
}

async function shareAddress(notice) {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.replaceChildren(label("odds_copied"));
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    const field = make("input", { type: "text", readonly: "", value: location.href });
    notice.replaceChildren(make("label", {}, label("odds_copy"), field));
    field.select();
  }
}
