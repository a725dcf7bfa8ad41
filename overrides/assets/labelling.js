// Shows the labelling of a game tree one step at a time. The page holds every step already.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function setUpLabelling(figure) {
  const steps = [...figure.querySelectorAll(".steps li")];
  const nodes = steps.map((step) => figure.querySelector(`g[data-letter=${step.dataset.letter}]`));
  const button = (text, onclick) => element("button", { className: "oxo-button", onclick }, text);
  const back = button("Back", () => show(done - 1));
  const next = button("Next", () => show(done + 1));
  const again = button("Start again", () => show(0));
  const status = element("p", { className: "status", role: "status" });
  let done = 0;

  function show(count) {
    done = Math.max(0, Math.min(count, steps.length));
    nodes.forEach((node, index) => {
      node.classList.toggle("waiting", index >= done);
      node.classList.toggle("current", index === done - 1);
      node.classList.toggle("next", index === done);
    });
    const words = done ? [...steps[done - 1].cloneNode(true).childNodes] : ["No labels yet."];
    const letter = steps[done]?.dataset.letter;
    if (letter) words.push(" ", element("b", {}, `Board ${letter} is next. What is its label?`));
    status.replaceChildren(element("small", {}, `Step ${done} of ${steps.length}. `), ...words);
    back.ariaDisabled = again.ariaDisabled = done === 0;
    next.ariaDisabled = done === steps.length;
  }

  figure.addEventListener("keydown", (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (change && !event.altKey && !event.metaKey) show(done + change);
  });
  next.classList.add("main");
  const controls = element("p", { className: "oxo-actions" }, back, next, again);
  figure.querySelector(".steps").before(controls, status);
  show(0);
}

for (const each of document.querySelectorAll(".oxo-labelling")) setUpLabelling(each);
