// The pages of the print view. Only those near the window have pictures, so a book of any length is light.
class Pages {
  #desk;
  #pdf = null;
  #near = new Set();
  #watcher;

  constructor(desk) {
    this.#desk = desk;
    this.#watcher = new IntersectionObserver((entries) => this.#moved(entries), { root: desk, rootMargin: "60% 0px" });
    let timer;
    new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.redraw(), 200);
    }).observe(desk);
  }

  // The old pictures stay until the new ones have come, unless this is another document.
  show(pdf, isAnotherDocument) {
    const pages = pdf?.pages ?? [];
    this.#pdf = pdf;
    while (this.#desk.children.length > (isAnotherDocument ? 0 : pages.length)) {
      const figure = this.#desk.lastElementChild;
      this.#watcher.unobserve(figure);
      this.#near.delete(figure);
      figure.remove();
    }
    pages.forEach((page, index) => {
      const figure = this.#desk.children[index] ?? this.#added(index + 1);
      const paper = figure.firstElementChild;
      figure.classList.toggle("changed", !isAnotherDocument && index + 1 === pdf.changed);
      paper.style.aspectRatio = page.size.join("/");
      paper.querySelectorAll(".mark").forEach((mark) => mark.remove());
      paper.append(...page.marks.map((mark) => Pages.#mark(mark, page.size)));
    });
  }

  // The page that has changed is asked for first, since the server draws one at a time.
  async redraw() {
    const changed = this.#desk.querySelector(".changed");
    if (changed && this.#inSight(changed) > 0) await this.#draw(changed);
    [...this.#near].sort((a, b) => this.#inSight(b) - this.#inSight(a)).forEach((figure) => this.#draw(figure));
  }

  goTo(number, share = 0) {
    const figure = this.#desk.children[Math.min(number, this.#desk.children.length) - 1];
    if (!figure) return;
    const { top, height } = figure.getBoundingClientRect();
    this.#desk.scrollTop += top + share * height - this.#desk.getBoundingClientRect().top - (share ? 0 : 12);
  }

  // A page that the reader can see well is left where it is.
  reveal(number) {
    if (this.#inSight(this.#desk.children[number - 1]) < 0.4) this.goTo(number);
  }

  // The page at the top of the window, and how much of it has scrolled past.
  get place() {
    const edge = this.#desk.getBoundingClientRect().top;
    const figures = [...this.#desk.children];
    const index = figures.findIndex((figure) => figure.getBoundingClientRect().bottom > edge + 30);
    if (index < 0) return [figures.length, 0];
    const { top, height } = figures[index].getBoundingClientRect();
    return [index + 1, Math.max(0, Number(((edge - top) / height).toFixed(3)))];
  }

  // How much of a page is in the window, as a share of the most that could be.
  #inSight(figure) {
    const [page, desk] = [figure.getBoundingClientRect(), this.#desk.getBoundingClientRect()];
    return (Math.min(page.bottom, desk.bottom) - Math.max(page.top, desk.top)) / Math.min(page.height, desk.height);
  }

  #added(number) {
    const figure = this.#desk.appendChild(document.createElement("figure"));
    figure.dataset.page = number;
    figure.innerHTML = `<div class="paper"></div><figcaption>${number}</figcaption>`;
    this.#watcher.observe(figure);
    return figure;
  }

  #moved(entries) {
    for (const { target: figure, isIntersecting } of entries) {
      if (isIntersecting) {
        this.#near.add(figure);
        continue;
      }
      this.#near.delete(figure);
      figure.querySelector("img")?.remove();
      delete figure.dataset.wanted;
    }
    this.redraw();
  }

  async #draw(figure) {
    if (!this.#pdf) return;
    const width = Math.round(figure.clientWidth * devicePixelRatio);
    const address = `/.print/${this.#pdf.id}/${figure.dataset.page}-${width}.bmp`;
    if (figure.dataset.wanted !== address) {
      figure.dataset.wanted = address;
      const picture = Object.assign(new Image(), { src: address, alt: `Page ${figure.dataset.page}` });
      const place = () => {
        if (figure.dataset.wanted !== address) return;
        figure.querySelector("img")?.remove();
        figure.firstElementChild.prepend(picture);
      };
      // It fails if a newer version has come meanwhile, and then that one is asked for.
      figure.drawn = picture.decode().then(place, () => {});
    }
    await figure.drawn;
  }

  static #mark({ area: [x, y, width, height], cause, severity }, [pageWidth, pageHeight]) {
    const mark = Object.assign(document.createElement("div"), { className: `mark ${severity}` });
    // What is cut off lies partly beyond the page, and its mark keeps to the part that is on it.
    const share = (length, whole) => 100 * Math.max(0, Math.min(0.99, length / whole));
    const [left, top] = [share(x, pageWidth), share(y, pageHeight)];
    const [right, bottom] = [share(x + width, pageWidth), share(y + height, pageHeight)];
    Object.assign(mark.style, { left: `${left}%`, top: `${top}%`, width: `${right - left}%`, height: `${bottom - top}%` });
    mark.classList.toggle("on-the-right", left > 50);
    mark.classList.toggle("at-the-top", top < 5);
    mark.append(Object.assign(document.createElement("span"), { textContent: cause }));
    return mark;
  }
}
