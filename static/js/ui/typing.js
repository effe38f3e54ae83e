// Whether leaving the page now would lose something that is being typed.

export const isTyping = () =>
  Boolean(document.querySelector('input:focus')) ||
  [...document.querySelectorAll('textarea')].some((field) => field.value !== '');
