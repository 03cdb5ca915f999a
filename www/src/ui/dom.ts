// Builds DOM. Children that are strings become text nodes, so nobody's text is ever read as markup.

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** A piece of the interface that can bring itself up to date. */
export interface Part {
  readonly element: HTMLElement;
  render(): void;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Leaves equal text alone, which keeps a selection in it and spares a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setValue(control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement, value: string): void {
  if (control.value !== value) control.value = value;
}

/** Marks a button as unavailable without `disabled`, which would drop the keyboard's focus. */
export function setAvailable(element: HTMLElement, isAvailable: boolean): void {
  element.setAttribute('aria-disabled', String(!isAvailable));
}

export function button(label: Child, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', onClick);
  return element;
}

export function checkbox(label: string, onChange: (isOn: boolean) => void): HTMLLabelElement {
  const input = h('input', { type: 'checkbox', role: 'switch' });
  input.addEventListener('change', () => onChange(input.checked));
  return h('label', { class: 'switch' }, input, label);
}

export function select(options: Record<string, string>, onChange: (value: string) => void): HTMLSelectElement {
  const element = h('select', {}, ...Object.entries(options).map(([value, text]) => h('option', { value }, text)));
  element.addEventListener('change', () => onChange(element.value));
  return element;
}

let lastId = 0;

export function uniqueId(): string {
  return `fairway-${++lastId}`;
}

/** A control beside its label. */
export function labelled(label: string, control: HTMLElement): HTMLElement {
  control.id ||= uniqueId();
  return h('span', { class: 'labelled' }, h('label', { for: control.id }, label), control);
}
