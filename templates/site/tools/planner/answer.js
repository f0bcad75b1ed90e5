// The odds of the fight, or why it has none.

const byId = (id) => find(`#planner-${id}`);

function bar(share) {
  const filled = make("div", { class: "bar" });
  filled.style.width = `${100 * share}%`;
  return make("div", { class: "track" }, filled);
}

function figureRow(name, [figure, margin], ...drawn) {
  const cells = [make("td", { class: "figure" }, figure), make("td", { class: "margin" }, margin)];
  return make("tr", {}, make("th", { scope: "row" }, name, ...drawn), ...cells);
}

function showTally(tally, heroes, state) {
  const [win, margin] = chanceOf(tally.wins, tally);
  const rows = outcomesOf(tally, heroes).map(([name, count]) =>
    figureRow(name, chanceOf(count, tally), bar(count / tally.fights)),
  );
  const isDone = tally.fights === state.fights;
  const percent = Math.floor((100 * tally.fights) / state.fights);
  const verdict = verdictOf(tally, heroes);
  byId("win").replaceChildren(make("b", {}, win), " ", make("span", {}, margin));
  byId("win-bar").replaceChildren(bar(tally.wins / tally.fights));
  byId("verdict").textContent = verdict;
  byId("outcomes").replaceChildren(...rows, figureRow(label("fight_rounds"), roundsOf(tally)));
  byId("length").textContent = lengthNote(tally);
  byId("sampled").textContent = isDone
    ? new Map(fight.sampleSizes).get(state.fights)
    : label("planner_progress", { percent });
  byId("glance").replaceChildren(label("fight_win"), " ", make("b", {}, win), " ", margin);
  byId("message").replaceChildren();
  byId("figures").hidden = false;
  if (isDone) byId("spoken").textContent = `${label("fight_win")}: ${win} ${margin}. ${verdict}`;
  showBusy(!isDone);
}

function showMessage(text, isFault, ...more) {
  byId("message").replaceChildren(make("p", { class: isFault ? "fault" : "" }, text), ...more);
  byId("figures").hidden = true;
  byId("glance").replaceChildren(isFault ? make("span", { class: "fault" }, text) : "");
  byId("spoken").textContent = isFault ? text : "";
  showBusy(false);
}

function showBusy(isBusy) {
  find(".planner .answer").setAttribute("aria-busy", isBusy);
  byId("glance").classList.toggle("busy", isBusy);
}

function showUnfit(fighter, key, field) {
  const ways = [make("button", { type: "button", "data-leave": fighter.id }, label("planner_leave_out"))];
  if (fighter.isBuilt) ways.push(make("a", { href: "builder.html" }, label("planner_mend")));
  showMessage(label(key, { name: fighter.name, field }), true, make("p", { class: "ways" }, ...ways));
}

function showHalt({ kind, fighter: number, name, path }, placed) {
  if (kind !== "blank") {
    const facts = { path, tries: fight.limits.trial, rounds: fight.mostRounds };
    return showMessage(label(`planner_${kind}`, facts), true);
  }
  const { fighter } = placed[number];
  const gap = new Map(fighter.gaps).get(name) ?? { field: fight.titles[fight.names.indexOf(name)] };
  showUnfit(fighter, gap.isList ? "planner_blank_list" : "planner_blank", gap.field);
}

function showOdds(state) {
  const placed = lineUp(state);
  const heroes = numbered(chosenHeroes(state).map(({ name }) => name));
  const unfit = placed.find(({ fighter }) => fighter.unreadable || fighter.fault)?.fighter;
  sampler.stop();
  byId("assumes").textContent = fight.assumptions[state.targets];
  if (!heroes.length) return showMessage(label("planner_no_heroes"), false);
  if (!state.foes.length) return showMessage(label("planner_no_foes"), false);
  if (unfit?.fault) return showHalt({ kind: "fault", path: unfit.fault });
  if (unfit) return showUnfit(unfit, "planner_unreadable", unfit.unreadable);
  if (byId("figures").hidden) showMessage(label("odds_working"), false);
  byId("sampled").textContent = label("odds_working");
  showBusy(true);
  const fighters = placed.map(({ own, isHero }) => ({ own, isHero }));
  sampler.ask({ ...state, fighters }, ({ tally, halt }) =>
    halt ? showHalt(halt, placed) : showTally(tally, heroes, state),
  );
}
