// The shapes that the server sends and that a phone stores. Only the type checker reads this file.

/**
 * @typedef {'red' | 'blue'} Team
 * @typedef {'setup' | 'running' | 'paused' | 'counting' | 'finished'} Phase
 * @typedef {'tagger_wins' | 'tagged_wins' | 'both_lose' | 'walk_away'} Outcome
 * @typedef {Outcome | 'cannot_tag' | 'referee_decides'} Ruling
 * @typedef {'time' | 'flag' | 'capture' | 'leader'} EndedBy
 * @typedef {{remaining_ms: number, running: boolean, starts_in_ms: number | null}} Clock
 * @typedef {{cards: Record<string, number>, unsorted?: number, flag?: boolean | null}} Count
 * @typedef {Count & {flag: boolean}} Haul
 * @typedef {{reported: Haul, proposed: Haul | null, counted: Haul | null, last_count: Count | null, turned_down: boolean, waiting?: boolean}} CountSheet
 * @typedef {{team: Team, card: string, player?: string}} Duellist
 * @typedef {{id: string, when: string, by: string, text: string, voided: boolean, adjustment: boolean}} ReportLine
 * @typedef {{id: string, text: string, remedies: {label: string, effect: string, commands: Action[]}[]}} ReviewItem
 * @typedef {{round: number, points: Record<Team, number>, ended_by: EndedBy | null, winner: Team | 'draw' | null, ahead: Team | 'draw', outright: Team | null}} Row
 * @typedef {{team: Team, card: string | null}} Ending
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string | null} card
 * @property {'playing' | 'sitting_out' | 'captain' | 'gone_home'} status
 * @property {number} strong_cards
 * @property {string} [tagged_out]
 * @property {{report: string, before: string | null, returned: boolean}} [last_change]
 * @property {boolean} [starred]
 * @property {boolean} [present]
 */

/**
 * @typedef {object} TeamView
 * @property {Record<string, number>} pool
 * @property {Record<string, number>} pile
 * @property {Player[]} players
 * @property {boolean} ready
 * @property {string | null} stopped_tracking
 * @property {string | null} base_phone
 */

/**
 * @typedef {{team: Team, card: string | null}} Piece
 * @typedef {{team: Team, from: string, to: string, attack: {attacker: string, defender: string, outcome: Outcome} | null}} Move
 *
 * @typedef {object} Floor
 * @property {string[]} lakes
 * @property {Record<Team, boolean>} placed
 * @property {number} moves_made
 * @property {boolean} armies_shown
 * @property {Move | null} last_move
 * @property {Record<Team, string[]>} fallen
 * @property {Record<string, string[]>} legal_moves
 * @property {{winner: Team | 'draw', why: 'capture' | 'no_move' | 'resignation' | 'agreed'} | null} finish
 */

/**
 * @typedef {object} View
 * @property {string} role
 * @property {number} seq
 * @property {string} name
 * @property {number} rulebook_seq
 * @property {Record<Team, {name: string, colour: string}>} sides
 * @property {{scores_hidden: boolean, cardless: boolean, show_ranks: boolean, show_names: boolean, demo: boolean}} options
 * @property {Phase} phase
 * @property {number} round
 * @property {number} rounds
 * @property {{length_ms: number, flag_points: number | null, late_cards: {card: string, at_remaining_ms: number}[]}} plan
 * @property {Clock} clock
 * @property {string[]} unlocked
 * @property {EndedBy | null} ended_by
 * @property {Ending | null} ending
 * @property {boolean} ending_undone
 * @property {number} reopenings
 * @property {Team | 'draw' | null} winner
 * @property {{present: number, expected: number} | null} roll_call
 * @property {Record<string, string>} answered
 * @property {Record<Team, {round: number, total: number, rounds_won: number, estimate: boolean}> | null} scores
 * @property {Row[]} table
 * @property {number} erased_seq
 * @property {'field' | 'floor'} mode
 * @property {Team | null} [turn]
 * @property {Record<string, Piece>} [board]
 * @property {Floor} [floor]
 * @property {Record<string, any> | null} [slide]
 * @property {{screen: string, step: number, titles: string[], to_explain: [string, number][]}} [show]
 * @property {Team} [team]
 * @property {Partial<Record<Team, TeamView>>} [teams]
 * @property {Partial<Record<Team, CountSheet>>} [counts]
 * @property {{team: Team, number: number, card: string | null, from: string | null}[]} [feed]
 * @property {ReviewItem[]} [review]
 * @property {ReportLine[]} [reports]
 * @property {string[]} [enders]
 * @property {{gap_ms: number | null, stopped: boolean} | null} [interruption]
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {number} count
 * @property {number} points
 * @property {number} strength
 * @property {string} insignia
 * @property {boolean} required
 * @property {'ends_round' | 'wins_round' | null} capture
 * @property {boolean} can_tag
 * @property {'step' | 'none' | 'line'} moves
 * @property {{rounds: number[], last_minutes: number} | null} unlock
 */

/**
 * @typedef {object} Rulebook
 * @property {string} name
 * @property {number} rounds
 * @property {number} round_minutes
 * @property {number | null} flag_points
 * @property {boolean} flag_wins
 * @property {string} tie
 * @property {string} winner
 * @property {string} dealing
 * @property {boolean} swaps
 * @property {Card[]} cards
 * @property {{card: string, against: string[] | null, result: string, only_when_tagging: boolean}[]} duels
 *
 * @typedef {{seq: number, rulebook: Rulebook, duel_table: Ruling[][]}} Book
 */

/**
 * @typedef {{type: string} & Record<string, any>} Action A command without its envelope.
 * @typedef {Action & {id: string, round: number}} Command
 * @typedef {{wall: number, steady: number, page: number}} Stamp
 */

/**
 * One command in the outbox. This is a stored format.
 * @typedef {object} OutboxEntry
 * @property {Command} command
 * @property {number} order
 * @property {string} batch Shared by the commands of one press.
 * @property {string} label What the press was, in words.
 * @property {Stamp} pressed
 * @property {'waiting' | 'saved' | 'refused'} state
 * @property {number} [seq] Once saved.
 * @property {string} [refusal]
 * @property {Command} [undoes] For a void: what it takes back.
 */

export {};
