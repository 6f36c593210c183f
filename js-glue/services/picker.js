// The browser's dialog for choosing files.

/** @type {HTMLInputElement | undefined} */
let latest;

/**
 * @param {(files: File[]) => void} take Not called if the dialog is dismissed.
 * @param {{accept?: string, multiple?: boolean}} wanted
 */
export function askForFiles(take, wanted = {}) {
  const input = Object.assign(document.createElement("input"), wanted);
  input.type = "file";
  input.hidden = true;
  input.onchange = () => {
    if (input.files?.length) take([...input.files]);
  };
  // iOS may collect an input that is outside the document before it has answered.
  latest?.remove();
  latest = document.body.appendChild(input);
  input.click();
}
