import type { ComponentChildren } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import { Choice } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { useLoad } from '../../components/useLoad';
import { t } from '../../shell/words';
import { addressOf } from './png';

/** Gives the SVG of the position on the board, in a style. */
export type Draw = (style: string) => Promise<File>;

interface Props {
  draw: Draw;
  /** The buttons that download the diagram in the chosen style. */
  children: (style: string) => ComponentChildren;
}

/** A diagram's preview and its styles. */
export function Diagram(props: Props) {
  // The position stays while its dialog is open, though the page around it is drawn again.
  const [draw] = useState(() => props.draw);
  const [style, setStyle] = useState('colour');
  const { value: file, error } = useLoad(useCallback(() => draw(style), [draw, style]));
  const address = useMemo(() => file && addressOf(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);
  const styles = [
    { value: 'colour', label: t('studio.diagram.colour') },
    { value: 'print', label: t('studio.diagram.print') },
    { value: 'transcript', label: t('studio.diagram.transcript') },
  ];
  return (
    <div class="diagram">
      <Choice label={t('studio.diagram.title')} value={style} options={styles} onChange={setStyle} />
      <div class="diagram-preview">{address && <img src={address} alt={t('studio.diagram.preview')} />}</div>
      {props.children(style)}
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  );
}
