// The print view's choices, and its wait for news. The address keeps the place, so a reload loses nothing.
(() => {
  const byId = (id) => document.getElementById(id);
  const desk = byId("pages");
  const pages = new Pages(desk);
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // A document's name is GAME/LANGUAGE/KIND, and a session's goes on with that of its notes.
  const edition = (name) => name.split("/").slice(0, 2).join("/");
  const kind = (name) => name.split("/").slice(2).join("/");
  const words = (text) => text.replace(/\s+/g, " ").trim();
  let news = { documents: [], files: [] };
  // Which file of which document is on the desk, and which version of it.
  let shown = {};
  let waiting = new AbortController();

  function remember(changes) {
    Object.assign(place, changes);
    const known = Object.entries(place).filter(([, value]) => value);
    history.replaceState(null, "", `#${new URLSearchParams(known).toString().replaceAll("%2F", "/")}`);
  }

  function open(document, file = "") {
    remember({ document, file, page: "", past: "" });
    listen();
  }

  function offer(select, choices, chosen) {
    const options = choices.map(([value, text]) => new Option(text, value));
    // Replacing the options would close a list that the reader has open.
    const listed = (each) => JSON.stringify([...each].map((option) => [option.value, option.text]));
    if (listed(options) !== listed(select.options)) select.replaceChildren(...options);
    select.value = chosen;
    select.hidden = choices.length < 2;
  }

  function showChoices() {
    const { documents, files, pdf } = news;
    const here = edition(place.document ?? "");
    offer(byId("edition"), [...new Set(documents.map(edition))].sort().map((each) => [each, each.replace("/", " · ")]), here);
    const buttons = documents.filter((name) => edition(name) === here).map((name) => {
      const title = kind(name).replace(/^[^/]*/, (word) => word.replaceAll("_", " ")).replace("/", ": ").replace(/^./, (letter) => letter.toUpperCase());
      const button = Object.assign(document.createElement("button"), { textContent: title, onclick: () => open(name) });
      button.setAttribute("aria-pressed", name === place.document);
      return button;
    });
    byId("documents").replaceChildren(...buttons);
    offer(byId("file"), files.map(({ name, secret }) => [name, secret ? `${name} (GM only)` : name]), pdf?.name);
    Object.assign(byId("pdf"), { hidden: !pdf, href: pdf ? `/.print/${pdf.id}/${encodeURIComponent(pdf.name.split("/").pop())}` : "" });
    byId("site").href = here ? `/${here.split("/").map(encodeURIComponent).join("/")}/` : "/";
    const marked = pdf?.pages.filter((page) => page.marks.length).length;
    Object.assign(byId("next-mark"), { hidden: !marked, textContent: `Marked pages: ${marked}` });
  }

  // Of two chapters on a spread, the one that was chosen or has changed stays named.
  function showChapter(preferred = news.pdf?.chapters[byId("chapter").value]?.page) {
    const chapters = news.pdf?.chapters ?? [];
    const [top] = pages.place;
    const page = desk.matches(".spreads") && preferred === top + 1 ? preferred : top;
    const current = chapters.findLastIndex((chapter) => chapter.page <= page);
    offer(byId("chapter"), chapters.map((chapter, number) => [number, chapter.title]), Math.max(0, current));
  }

  function showPages() {
    const { pdf } = news;
    const isAnother = shown.document !== place.document || shown.file !== pdf?.name;
    const isNewer = !isAnother && shown.id !== pdf?.id;
    shown = { document: place.document, file: pdf?.name, id: pdf?.id };
    // The warning goes up before the pages that it is about.
    byId("secret").hidden = !pdf?.secret;
    document.title = `${pdf?.secret ? "GM only: " : ""}${pdf?.name ?? "Printed pages"}`;
    desk.classList.toggle("book", Boolean(pdf?.book));
    pages.show(pdf, isAnother);
    if (pdf && isAnother) {
      const asked = pdf.chapters.find((chapter) => place.chapter && words(place.chapter).endsWith(words(chapter.title)));
      pages.goTo(Number(place.page) || asked?.page || pdf.changed || 1, Number(place.past) || 0);
      remember({ chapter: "" });
    } else if (isNewer && pdf.changed) {
      pages.reveal(pdf.changed);
    }
    showChapter(isNewer ? pdf.changed : undefined);
    pages.redraw();
  }

  function show() {
    const nothing = news.failed ? "There are no good pages yet." : "There is nothing to print here. The GM's editions are shown with --gm.";
    byId("status").textContent = news.pdf ? "" : news.ready ? nothing : "Laying out the pages…";
    showChoices();
    showPages();
    const marked = "A build would stop at these faults, which are marked on the pages.";
    const failed = `The build failed.${news.pdf ? " The pages are as they last were." : ""}`;
    showProblems(news.problems, news.failed ? failed : marked);
  }

  async function listen() {
    waiting.abort();
    const { signal } = (waiting = new AbortController());
    for (let seen = ""; !signal.aborted; ) {
      try {
        const wishes = new URLSearchParams({ document: place.document ?? "", file: place.file ?? "", seen });
        const heard = await (await fetch(`/.print/news?${wishes}`, { signal })).json();
        if (heard.documents.length && !heard.documents.includes(place.document)) {
          const near = heard.documents.find((name) => edition(name) === edition(place.document ?? ""));
          return open(near ?? heard.documents[0]);
        }
        news = heard;
        seen = heard.stamp;
      } catch {
        if (signal.aborted) return;
        byId("status").textContent = "The preview has stopped. Run rulepress serve again.";
        await new Promise((resume) => setTimeout(resume, 1000));
        seen = "";
        continue;
      }
      show();
    }
  }

  function setSpreads(areOn) {
    const before = pages.place;
    byId("spreads").checked = areOn;
    desk.classList.toggle("spreads", areOn);
    remember({ single: areOn ? "" : "1" });
    pages.goTo(...before);
    pages.redraw();
  }

  byId("edition").onchange = ({ target }) => open(`${target.value}/${kind(place.document)}`);
  byId("file").onchange = ({ target }) => open(place.document, target.value);
  byId("chapter").onchange = ({ target }) => pages.goTo(news.pdf.chapters[target.value].page);
  byId("spreads").onchange = ({ target }) => setSpreads(target.checked);
  let lastMarked = 0;
  byId("next-mark").onclick = () => {
    const marked = news.pdf.pages.flatMap((page, index) => (page.marks.length ? [index + 1] : []));
    lastMarked = marked.find((number) => number > lastMarked) ?? marked[0];
    desk.children[lastMarked - 1].querySelector(".mark").scrollIntoView({ block: "center" });
  };
  let scrolling;
  desk.onscroll = () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(() => {
      if (!news.pdf || shown.document !== place.document) return;
      const [page, past] = pages.place;
      remember({ page, past });
      showChapter();
    }, 100);
  };
  addEventListener("resize", () => place.page && pages.goTo(Number(place.page), Number(place.past) || 0));
  addEventListener("hashchange", () => location.reload());
  // A browser keeps few connections to one server, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => (document.hidden ? waiting.abort() : listen()));
  setSpreads(!place.single);
  listen();
})();
