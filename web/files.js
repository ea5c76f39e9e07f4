// Export and Import.

const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes a view of the game's memory, good only during the call
 */
export function download(name, bytes) {
  const type = name.endsWith(".csv") ? "text/csv" : "application/jsonl";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Takes a file that is picked, or dropped on the page.
 * @param {Send} send
 * @param {(file: Uint8Array) => void} deliver
 * @param {number} limit in bytes
 */
export function offerImport(send, deliver, limit) {
  // The game refuses a file over its limit, and need not see the rest to do so.
  /** @type {(file: File | undefined) => void} */
  const read = (file) =>
    void file
      ?.slice(0, limit + 1)
      .arrayBuffer()
      .then(
        (bytes) => deliver(new Uint8Array(bytes)),
        () => send("unreadable"),
      );
  picker.addEventListener("change", () => read(picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    read(event.dataTransfer?.files[0]);
  });
}

/** Browsers allow this only from within a click. */
export function openPicker() {
  // Or the same file could not be picked twice.
  picker.value = "";
  picker.click();
}
