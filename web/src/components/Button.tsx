import type { AriaAttributes, ComponentChildren } from 'preact';
import { Icon, type IconName } from './Icon';

interface Look {
  /** A view has at most one primary button. */
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: IconName;
  children?: ComponentChildren;
}

interface ButtonProps extends Look, AriaAttributes {
  type?: 'button' | 'submit';
  title?: string;
  disabled?: boolean;
  autofocus?: boolean;
  onClick?: () => void;
}

/** A disabled button stays focusable, so that the keyboard keeps its place when a press disables it. */
export function Button({
  kind = 'plain',
  icon,
  type = 'button',
  disabled,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      {...rest}
      type={type}
      class={`button button-${kind}${children ? '' : ' button-icon'}`}
      aria-disabled={disabled ? true : undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="quiet" aria-label={label} title={label} {...rest} />;
}

export function LinkButton({
  kind = 'plain',
  icon,
  children,
  ...link
}: Look & { href: string; download?: string; onClick?: () => void }) {
  return (
    <a {...link} class={`button button-${kind}`}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </a>
  );
}
