// The shapes that the server sends, from its OpenAPI document, and those that only a phone has. Only the type checker
// reads this file.

/** @typedef {import('../../../types/generated/api.js').components['schemas']} Schemas */

/**
 * The rules.
 * @typedef {Schemas['Book']} Book
 * @typedef {Schemas['Rulebook']} Rulebook
 * @typedef {Schemas['Card']} Card
 * @typedef {Schemas['Outcome']} Outcome
 * @typedef {Schemas['Team']} Team
 * @typedef {Schemas['Colour']} Colour
 * @typedef {Schemas['Role']} Role
 */

/**
 * The parts of a view.
 * @typedef {Schemas['Clock']} Clock
 * @typedef {Schemas['TableRow']} Row
 * @typedef {Schemas['TeamView']} TeamView
 * @typedef {Schemas['PlayerView']} Player
 * @typedef {Schemas['Count']} Count
 * @typedef {Schemas['Haul']} Haul
 * @typedef {Schemas['WhichFlag']} WhichFlag
 * @typedef {Schemas['CountSheet'] & {waiting?: boolean}} CountSheet `waiting` marks a count still in the outbox.
 * @typedef {Schemas['ReportLine']} ReportLine
 * @typedef {Schemas['ReviewItem']} ReviewItem
 * @typedef {Schemas['Progress']} Floor
 * @typedef {Schemas['Seen']} Piece
 * @typedef {Schemas['Slide']} Slide
 * @typedef {Schemas['Face']} Face
 */

/**
 * What each role is sent. The generator loses the floor game's fields, which are flattened and optional, and does not
 * know that a captain's maps are keyed by team.
 * @typedef {Partial<Schemas['FloorView']>} FloorFields
 * @typedef {{teams: Partial<Record<Team, TeamView>>, counts: Partial<Record<Team, CountSheet>>}} OwnTeam
 * @typedef {Omit<Schemas['CaptainView'], keyof OwnTeam> & OwnTeam & FloorFields} CaptainView
 * @typedef {Schemas['RefereeView'] & FloorFields} RefereeView
 * @typedef {Schemas['ScoreboardView'] & FloorFields} ScoreboardView
 * @typedef {Schemas['OfficialView'] & {counts: Record<Team, CountSheet>} & FloorFields} OfficialView
 */

/**
 * A role's view, in which the fields of other roles may be asked for and are absent.
 * @template V
 * @typedef {V & {[K in Exclude<keyof (CaptainView & ScoreboardView & OfficialView), keyof V>]?: undefined}} Only
 */

/**
 * Why a phone believes in a phase that the server has not told it of: a deadline has passed, its user heard a whistle,
 * or its user says that play goes on although its clock has run out.
 * @typedef {{assumed?: 'by_clock' | 'by_ear' | 'overtime'}} Assumed
 */

/**
 * `now_ms` is the game's own time, which the server sends beside each view. `adjustments` are the open round's, while an
 * official's phone works out its score by itself.
 * @typedef {{now_ms: number, adjustments?: Record<Team, number>}} Worked
 */

/** @typedef {(Only<CaptainView> | Only<RefereeView> | Only<ScoreboardView> | Only<OfficialView>) & Assumed & Worked} View */

/**
 * The answers of other routes.
 * @typedef {Schemas['Trace']} Trace
 * @typedef {Schemas['Devices']} Devices
 * @typedef {Schemas['Invites']} Invites
 * @typedef {Schemas['Invite']} Invite
 * @typedef {Schemas['Draft']} Draft
 * @typedef {Schemas['Listed']} Listed
 * @typedef {Schemas['ApiError']} Problem
 */

/**
 * What a page sends.
 * @typedef {Schemas['Action'] & {round?: number}} Action A command before the outbox has given it an id.
 * @typedef {Schemas['Command'] & {round: number}} Command A page always says which round it means.
 * @typedef {Schemas['Duellist']} Duellist
 */

/**
 * @template {Action['type']} Type
 * @typedef {Extract<Action, {type: Type}>} ActionOf
 */

/** @typedef {{wall: number, steady: number, page: number}} Stamp */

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
 * @property {number} [answeredIn] The round that the page showed when the command was saved or refused.
 * @property {Command} [undoes] For an undo: what it takes back.
 * @property {number} [withdrawnOrder] For an undo of a command that was still waiting: the `order` that it had.
 */

export {};
