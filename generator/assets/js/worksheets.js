// Makes the buttons of a worksheet act on the sheet that was asked for. If a new number has been
// typed, or a sheet is still on its way, a press waits until that sheet is on screen.

export function setUpWorksheets(container, livePage) {
  let waitingId = null;

  function holdPress(event) {
    waitingId = null; // Any later press, such as Cancel, withdraws it.
    const button = event.target.closest("#sheet-actions button");
    if (!button) return;
    const form = container.querySelector("form");
    const boxes = [...form.querySelectorAll("input[type=number]")];
    const isChanged = boxes.some((box) => box.value !== box.defaultValue);
    if (!isChanged && !livePage.busy) return;
    event.stopPropagation();
    if (!form.reportValidity()) return;
    waitingId = button.id;
    if (isChanged) form.requestSubmit();
  }

  container.addEventListener("click", holdPress, { capture: true });
  container.addEventListener("oxo:view", () => {
    const button = waitingId && document.getElementById(waitingId);
    waitingId = null;
    if (button) setTimeout(() => button.click());
  });
}
