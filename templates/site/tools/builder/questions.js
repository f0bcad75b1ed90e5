// Questions under the toolbar. Each stays until it is answered, and holds up nothing meanwhile.

const questions = make("div", { id: "builder-questions", class: "questions" });
find("#builder-notice").after(questions);

function answerButton(key, act) {
  const button = make("button", { type: "button" }, label(key));
  button.addEventListener("click", act);
  return button;
}

// `answers` has what to do for each button, by its label. The first is the likely one.
function ask(text, details, answers) {
  const question = make("div", { class: "question", role: "group", "aria-label": text });
  const buttons = Object.entries(answers).map(([key, act]) =>
    answerButton(key, () => {
      question.remove();
      act();
      (find("button", questions) ?? find("#builder-character")).focus();
    }),
  );
  buttons[0].className = "primary";
  question.append(make("p", {}, text));
  if (details.length) question.append(make("ul", {}, ...details.map((each) => make("li", {}, each))));
  question.append(make("div", { class: "answers" }, ...buttons));
  questions.append(question);
  find("button", questions).focus();
  return question;
}
