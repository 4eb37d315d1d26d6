/** An element that the build is known to have written. */
export function find<Found extends HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  return within.querySelector(selector) as Found;
}

export function findAll<Found extends HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)];
}
