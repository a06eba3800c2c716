import { SelectField } from '../../components/fields';
import { site } from '../../shell/site';
import { t, words } from '../../shell/words';

/** Shows each charset with a language, since few people know them by name. */
export function CharsetField(field: { value: string; onChange: (label: string) => void }) {
  const languages = new Intl.DisplayNames(words.value.language, { type: 'language' });
  const charsets = site.value.charsets.map(({ label, language }) => ({
    value: label,
    label: [label.toUpperCase(), language && languages.of(language)].filter(Boolean).join(' · '),
  }));
  const options = [{ value: '', label: t('studio.files.any-charset') }, ...charsets];
  return <SelectField {...field} label={t('studio.files.charset')} options={options} />;
}
