// A character as the end of an address, which no server is sent. Its form is described in
// generator/reading/rosters/files/links.py, which has the same `linkLimits`.

const LINK = /#character=([\w-]*)(\.end)?/;
const LINK_NOISE = /[\s>\\\u00ad\u200b-\u200f\u2060]+/g;

// Throws a Refusal if the character is too large for a link.
async function linkTo(record) {
  const roster = new Blob([JSON.stringify(JSON.parse(rosterText([record], {})))]);
  const packing = roster.stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (roster.size > linkLimits.bytes || data.length > linkLimits.length)
    throw new Refusal("builder_link_too_long");
  return `${location.href.split(/[?#]/)[0]}#character=${data}.end`;
}

// Stops at the limit, since a few letters can unpack to any size.
async function unpackedLink(data) {
  const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= linkLimits.bytes; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
  }
  throw new Refusal("builder_link_too_large");
}

// Throws a Refusal, or any other error for a link that is damaged.
async function linkedRecords([, data, end]) {
  if (data.length > linkLimits.length) throw new Refusal("builder_link_too_large");
  if (!end) throw new Refusal("builder_link_cut");
  return readRoster(await unpackedLink(data)).records.map(withOldPencilInNotes);
}

function refusalOfLink({ key, values }) {
  if (key === "builder_other_game") return label("builder_link_other_game", values);
  return label(key?.startsWith("builder_link_") ? key : "builder_link_damaged");
}

// The link stays in the address until it is answered, so a reload or the other language asks again.
function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

function offerLinked(records) {
  const { known, changed, fresh } = sortArrivals(records);
  const asked = changed.map(offerToReplace);
  if (fresh.length) {
    const text = label("builder_link_holds", { name: fresh.map(nameOf).join(", ") });
    asked.push(ask(text, [], { builder_add: () => addArrivals(fresh), builder_not_now: () => {} }));
  }
  for (const question of asked) {
    question.classList.add("linked");
    question.addEventListener("click", () => question.isConnected || forgetLink());
  }
  if (asked.length) return;
  forgetLink();
  turnTo(known[0].old);
  tell(label("builder_link_known", { name: nameOf(known[0].old) }));
}

async function openLink() {
  // Unlike decodeURIComponent, this takes a stray % as it is.
  const hash = new URLSearchParams(`=${location.hash.replaceAll("&", " ")}`).get("");
  const link = LINK.exec(hash.replace(LINK_NOISE, ""));
  if (!link) return;
  for (const earlier of findAll(".linked", questions)) earlier.remove();
  tell();
  try {
    offerLinked(await linkedRecords(link));
  } catch (error) {
    tell(refusalOfLink(error));
  }
}

async function showLink(record) {
  const link = await linkTo(record);
  const said = { name: nameOf(record) };
  const field = make("input", { type: "text", readonly: "", value: link, id: "builder-link-text" });
  // A page that is served over plain HTTP has no clipboard, and a browser may refuse it.
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  field.setAttribute("aria-label", label("builder_link_to", said));
  tell(
    label(isCopied ? "builder_link_copied" : "builder_link_copy", said),
    ...(location.protocol === "file:" ? [label("builder_link_from_disk")] : []),
    ...savingNotes([record]),
  );
  find("#builder-notice p").after(field);
  field.select();
}

// A game's own page.html may not have the button.
find("#builder-link")?.addEventListener("click", async () => {
  if (isBlank(store.current)) return tell(label("builder_nothing_to_save"));
  try {
    await showLink(store.current);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(label(error.key));
  }
});
addEventListener("hashchange", openLink);
// By then main.js has recalled the characters.
queueMicrotask(openLink);
