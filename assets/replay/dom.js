// Finding and making elements. Recorded text enters the page only as text nodes.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Shows which of a row of buttons is chosen.
 * @param {HTMLElement} row
 * @param {number} chosen
 */
export function markPressed(row, chosen) {
  [...row.children].forEach((button, index) => {
    button.setAttribute("aria-pressed", String(index === chosen));
  });
}
