import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['static/js/**'],
    languageOptions: { globals: globals.browser },
    // Typed text must stay text.
    rules: { 'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }] },
  },
  { files: ['static/worker/**'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['tests/**', 'benches/**', 'tools/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
