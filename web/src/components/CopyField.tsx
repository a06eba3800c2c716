import { t } from '../shell/words';
import { Button } from './Button';
import { Field } from './fields';
import { useCopy } from './useCopy';

interface Props {
  label: string;
  help?: string;
  text: string;
  /** The button's labels, where the text is no link. */
  action?: string;
  done?: string;
}

/** A text to pass on, and the button that copies it. */
export function CopyField({
  label,
  help,
  text,
  action = t('web.online.copy'),
  done = t('web.online.copied'),
}: Props) {
  const { field, copied, copy } = useCopy(text, done);
  return (
    <>
      <Field label={label} help={help}>
        {(tie) => (
          <input
            {...tie}
            ref={field}
            type="text"
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      <Button kind="primary" icon={copied ? 'check' : 'copy'} onClick={copy}>
        {copied ? done : action}
      </Button>
    </>
  );
}
