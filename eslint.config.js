import js from '@eslint/js';
import globals from 'globals';

const FORBIDDEN_SYNTAX = [
  // What the oldest browsers cannot parse of ES2022. tools/compatibility.js checks all but syntax.
  'StaticBlock',
  'BinaryExpression > PrivateIdentifier',
  'Literal[regex.pattern=/\\(\\?<[=!]/]',
  // What src/web/pages/bundle.rs, which goes by lines, could not join.
  'ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportDeclaration[specifiers.length=0], ImportExpression',
  'ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier',
  'ExportNamedDeclaration > VariableDeclaration:matches([kind="let"], [declarations.length>1])',
  'ExportNamedDeclaration > VariableDeclaration > VariableDeclarator[id.type!="Identifier"]',
  'TemplateElement[value.raw=/\\n|\\u002f\\*\\*/], Literal[raw=/\\u002f\\*\\*/]',
];
const OWN_STATE = {
  selector: 'Program > VariableDeclaration[kind="let"]',
  message: 'Use pageState, which is cleared.',
};

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['static/js/**'],
    languageOptions: { globals: globals.browser, ecmaVersion: 2022 },
    rules: {
      // Typed text must stay text.
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
      'no-restricted-syntax': ['error', ...FORBIDDEN_SYNTAX],
    },
  },
  {
    files: ['static/js/**'],
    // These hold what belongs to the device, such as its sound and its touches.
    ignores: ['static/js/{ui,game,sync,shell}/**'],
    rules: { 'no-restricted-syntax': ['error', ...FORBIDDEN_SYNTAX, OWN_STATE] },
  },
  { files: ['static/worker/**'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['tests/**', 'benches/**', 'tools/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
