// Buttons, switches and lists. Each shows only what its props say.

import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ICONS, Icon } from './icons';

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> & {
  onClick?: () => void;
  /** Unlike `disabled`, this keeps the keyboard's focus. */
  isUnavailable?: boolean;
  /** Whether each half of a double press counts. */
  repeats?: boolean;
};

/** The icons of buttons that are meant to be pressed again and again. */
const REPEATING_ICONS = ['undo', 'redo', 'left', 'right', 'up', 'down', 'zoomIn', 'zoomOut'];

export function Button({ onClick, isUnavailable = false, repeats, ...attributes }: ButtonProps): VNode {
  const click = (): void => {
    if (!isUnavailable) onClick?.();
  };
  return (
    <button
      type="button"
      {...attributes}
      aria-disabled={isUnavailable || undefined}
      data-repeats={repeats || undefined}
      onClick={click}
    />
  );
}

export function IconButton({
  icon,
  label,
  ...props
}: ButtonProps & { icon: keyof typeof ICONS; label: string }): VNode {
  return (
    <Button {...props} class="icon" repeats={REPEATING_ICONS.includes(icon)} aria-label={label} title={label}>
      <Icon outline={ICONS[icon]} />
    </Button>
  );
}

export function Switch(props: { label: string; isOn: boolean; onChange(isOn: boolean): void }): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        // biome-ignore lint/a11y/useAriaPropsForRole: a checkbox gives its state by itself.
        role="switch"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface SelectProps {
  /** What to show for each value. */
  options: Record<string, string>;
  value: string;
  onChange(value: string): void;
  id?: string;
  disabled?: boolean;
  'aria-label'?: string;
}

export function Select({ options, onChange, ...attributes }: SelectProps): VNode {
  return (
    <select {...attributes} onChange={(event) => onChange(event.currentTarget.value)}>
      {Object.entries(options).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A control beside its label. `children` makes the control, with the id that it is given. */
export function Labelled({ label, children }: { label: string; children(id: string): ComponentChildren }): VNode {
  const id = useId();
  return (
    <span class="labelled">
      <label for={id}>{label}</label>
      {children(id)}
    </span>
  );
}

export function LabelledSelect({ label, ...select }: SelectProps & { label: string }): VNode {
  return <Labelled label={label}>{(id) => <Select id={id} {...select} />}</Labelled>;
}
