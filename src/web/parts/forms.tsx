import type { PropsWithChildren } from "hono/jsx";

type Values = Record<string, string | number | undefined>;

export function Hidden({ values }: { values: Values }) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return (
    <>
      {given.map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
    </>
  );
}

interface ActionProps {
  path: string;
  values: Values;
  /** Its name for a screen reader, where a list repeats the button. */
  label?: string;
  class?: string;
}

/** A button that posts some values. */
export function Action({ path, values, label, class: look, children }: PropsWithChildren<ActionProps>) {
  return (
    <form method="post" action={path}>
      <Hidden values={values} />
      <button class={look} aria-label={label}>
        {children}
      </button>
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  value?: string;
  hint?: string;
  placeholder?: string;
  /** With these, it takes several lines. */
  rows?: number;
  /** For what a program prints or reads. */
  verbatim?: boolean;
  readonly?: boolean;
  required?: boolean;
}

export function Field({ label, value = "", hint, rows, verbatim, ...rest }: FieldProps) {
  const id = `field-${rest.name}`;
  const shared = {
    ...rest,
    id,
    "aria-describedby": hint && `${id}-hint`,
    ...(verbatim && { class: "verbatim", spellcheck: false }),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        // A parser drops the first line break here.
        <textarea {...shared} rows={rows}>{`\n${value}`}</textarea>
      ) : (
        <input {...shared} value={value} autocomplete="off" />
      )}
      {hint && (
        <p id={`${id}-hint`} class="faint small">
          {hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps {
  name: string;
  label: string;
  value: string;
  options: [value: string, label: string][];
}

export function Choice({ name, label, value: chosen, options }: ChoiceProps) {
  return (
    <div class="field">
      <label for={`field-${name}`}>{label}</label>
      <select id={`field-${name}`} name={name}>
        {options.map(([value, text]) => (
          <option value={value} selected={value === chosen}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
