// English that has not moved to the catalogue yet.

import { numeral } from './text.js';

/** @import {View} from './types.js' */

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

/**
 * What a player carries, which is only a rank where there are no cards.
 * @param {View} view
 */
export const cardOrRank = (view) => (view.options.cardless ? 'rank' : 'card');
