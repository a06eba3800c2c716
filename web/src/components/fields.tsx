import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export interface Option<T> {
  value: T;
  label: string;
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  /** A line of help under the control. */
  help?: string;
}

function Help({ id, text }: { id: string; text?: string }) {
  return text ? (
    <p id={id} class="field-help">
      {text}
    </p>
  ) : null;
}

interface Link {
  id: string;
  'aria-describedby'?: string;
}

/** A label and a line of help around any control, which takes the attributes that tie it to them. */
export function Field(props: { label: string; help?: string; children: (link: Link) => ComponentChildren }) {
  const id = useId();
  const helpId = `${id}-help`;
  return (
    <div class="field-group">
      <label for={id}>{props.label}</label>
      {props.children({ id, 'aria-describedby': props.help ? helpId : undefined })}
      <Help id={helpId} text={props.help} />
    </div>
  );
}

type InputKind = { type: 'text'; spellcheck: boolean } | { type: 'number'; required: boolean };

function InputField({ label, help, onChange, ...input }: FieldProps<string> & InputKind) {
  return (
    <Field label={label} help={help}>
      {(link) => <input {...link} {...input} onInput={(event) => onChange(event.currentTarget.value)} />}
    </Field>
  );
}

export function TextField(props: FieldProps<string> & { placeholder?: string; maxLength?: number }) {
  return <InputField {...props} type="text" spellcheck={false} />;
}

export function SelectField<T extends string | number>(
  props: FieldProps<T> & { options: Option<T>[]; disabled?: boolean },
) {
  const { label, help, value, options, disabled, onChange } = props;
  return (
    <Field label={label} help={help}>
      {(link) => (
        <select
          {...link}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value ?? value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side: radio buttons that look like one control. */
export function Choice<T extends string | number>(props: FieldProps<T> & { options: Option<T>[] }) {
  const name = useId();
  return (
    <fieldset class="field-group" aria-describedby={props.help ? name : undefined}>
      <legend>{props.label}</legend>
      <div class="choice">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <Help id={name} text={props.help} />
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: Omit<FieldProps<boolean>, 'help'>) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** The value is text, so that a field can be empty while it is being retyped. */
export function NumberField(props: FieldProps<string> & { min?: number; max?: number; step?: number }) {
  return <InputField {...props} type="number" required />;
}
