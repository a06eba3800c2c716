import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['built', 'test-results', 'playwright-report', 'src/api/schema.d.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': hooks },
    rules: {
      eqeqeq: 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"], Identifier[name="innerHTML"]',
          message: 'Text that people wrote must stay text.',
        },
        {
          selector: 'JSXText[value=/[A-Za-z]{2}/]',
          message: 'Sentences belong in internal/core/words/text; use t().',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    rules: { 'react-hooks/rules-of-hooks': 'error' },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    ignores: ['src/shell/router.ts', 'src/site/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['href', 'pathname', 'search'].map((property) => ({
          object: 'location',
          property,
          message: "On the static site this is not the view's; use the router's address.",
        })),
      ],
    },
  },
);
