// Made from /api/openapi.json by `npm run generate`. Do not edit.

export interface paths {
    "/api/demo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a game that plays itself. For the host, or anyone on a self-serve server. */
        post: operations["demo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The real games, newest first. For the host. */
        get: operations["list"];
        put?: never;
        /** Create a game. For the host, or anyone on a self-serve server, where `like` needs that game's leader or the host. */
        post: operations["create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a game for good. For the host or its leader. */
        delete: operations["delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/address": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Choose the address in the join codes. For the leader. */
        put: operations["choose_address"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/briefings": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** Every slide of both briefings. */
        get: operations["briefings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send one command. It is answered once it is on disk. */
        post: operations["command"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/commands/batch": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send up to 500 commands. Each is judged as if sent alone, in order, and all are answered once they are on disk. */
        post: operations["batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/devices": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The devices that have been heard from. For the leader and the scorekeeper. */
        get: operations["devices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The whole game as one file. For the leader. */
        get: operations["export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/invites": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /**
         * Each role's link and QR code, and the addresses that they could carry. For the leader. On a self-serve server, the
         *     short code works for 15 minutes after this was last asked for.
         */
        get: operations["invites"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/keys/{role}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                role: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace a role's key, such as `captain_red`. For the leader. */
        post: operations["replace_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/kit": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The printed kit, as HTML for the print page. For the leader. */
        get: operations["kit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/listing": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** One game as the list has it. For its leader. */
        get: operations["listing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/live": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /**
         * Watch a game over a WebSocket.
         * @description Send `{"key": KEY}` first. Then `{"view": View}` comes at once and on each change, and `{"clock": Clock}` every 2 s.
         */
        get: operations["live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The report, as HTML for the print page. For the leader and the scorekeeper. */
        get: operations["report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/results.csv": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The results as a CSV file, in English. For the leader and the scorekeeper. */
        get: operations["results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/results.xlsx": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The results as an Excel workbook. For the leader and the scorekeeper. */
        get: operations["results_xlsx"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/roster/preview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read a list or a spreadsheet, and save nothing. For the leader. */
        post: operations["preview_roster"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/rounds/{round}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                round: string;
            };
            cookie?: never;
        };
        /** A round's reports, and each total traced to them. For the leader and the scorekeeper. */
        get: operations["trace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/rulebook": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The game's rules, with every duel worked out. */
        get: operations["rulebook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/rulebook.toml": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The game's rules as a file to share. */
        get: operations["rulebook_toml"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/rulebook/preview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a rulebook, as TOML or as the JSON that the settings form edits, and save nothing. For the leader. */
        post: operations["preview_rulebook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/view": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The game as the key's role may know it. */
        get: operations["view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a game from an export. For the host, or anyone on a self-serve server. */
        post: operations["import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade a short code for the scoreboard's link. */
        post: operations["join"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document. */
        get: operations["document"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the server is ready. It answers 503 once it has found that its database is damaged. */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Acceptance: {
            outcome?: components["schemas"]["Outcome"] | null;
            /** @description A sentence to read aloud. */
            say?: string | null;
            /** Format: int64 */
            seq: number;
        };
        Action: components["schemas"]["ReportAction"] | components["schemas"]["ControlAction"];
        Address: {
            label: string;
            url: string;
        };
        ApiError: {
            code: string;
            /** @description A rulebook's faults, one by one. */
            faults?: string[];
            message: string;
        };
        Attack: {
            attacker: components["schemas"]["CardId"];
            defender: components["schemas"]["CardId"];
            outcome: components["schemas"]["Outcome"];
        };
        Award: {
            /** @description The fact that earned it. It never says "most", since the child with the most may have another award. */
            deed: string;
            icon: components["schemas"]["Insignia"];
            name: string;
            team: components["schemas"]["Team"];
            title: string;
        };
        Batch: {
            /** @description Read one by one, so that a malformed command holds up no other. */
            commands: components["schemas"]["Posted"][];
        };
        /** @description What the single route would have answered, with its HTTP status. */
        BatchAnswer: components["schemas"]["Succeeded"] | components["schemas"]["Failed"];
        BatchAnswers: {
            answers: components["schemas"]["BatchAnswer"][];
        };
        /** @description Pages hold no rules of their own, so they get the whole duel table with the cards. */
        Book: {
            /** @description A row for each tagger and a column for each card tagged, in the order of the cards. */
            duel_table: components["schemas"]["Ruling"][][];
            /** @description For a preview: what saving these rules now would undo, a sentence each. */
            effects?: string[] | null;
            rulebook: components["schemas"]["Rulebook"];
            /**
             * Format: int64
             * @description The game's `rulebook_seq`, for its own rulebook.
             */
            seq?: number | null;
            /** @description Only where points do not rank the cards: the strength that each shows, by its id. One that shows none is left out. */
            shown_strengths?: {
                [key: string]: number;
            } | null;
            /** @description The ids of the cards that count towards a player's `strong_cards`. */
            strong: string[];
            /** @description For a preview. */
            toml?: string | null;
            /** @description The ids of the cards that show no number, because one would mislead about who wins. */
            unnumbered?: string[];
        };
        /** @description Both briefings, for a phone to keep and to show when it is out of range. */
        Briefings: {
            briefing: components["schemas"]["TitledSlide"][];
            short_briefing: components["schemas"]["TitledSlide"][];
        };
        /** @description The shape that `keys` and `links` share. */
        ByRole: {
            captains: components["schemas"]["ByTeam_String"];
            leader: string;
            referee: string;
            scoreboard: string;
            scorekeeper: string;
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Caught: {
            /** @description How many of each card, by the bases and the referees. */
            blue: {
                [key: string]: number;
            };
            /** @description How many of each card, by the bases and the referees. */
            green: {
                [key: string]: number;
            };
            /** @description How many of each card, by the bases and the referees. */
            orange: {
                [key: string]: number;
            };
            /** @description How many of each card, by the bases and the referees. */
            purple: {
                [key: string]: number;
            };
            /** @description How many of each card, by the bases and the referees. */
            red: {
                [key: string]: number;
            };
            /** @description How many of each card, by the bases and the referees. */
            yellow: {
                [key: string]: number;
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_CountSheet: {
            blue: {
                counted?: components["schemas"]["Haul"] | null;
                last_count?: components["schemas"]["Count"] | null;
                proposed?: components["schemas"]["Haul"] | null;
                /** @description By its pile, the other base and the referees. */
                reported: components["schemas"]["Haul"];
                /** @description An official has seen its captain's latest count, and kept the score as it was. */
                turned_down: boolean;
            };
            green: {
                counted?: components["schemas"]["Haul"] | null;
                last_count?: components["schemas"]["Count"] | null;
                proposed?: components["schemas"]["Haul"] | null;
                /** @description By its pile, the other base and the referees. */
                reported: components["schemas"]["Haul"];
                /** @description An official has seen its captain's latest count, and kept the score as it was. */
                turned_down: boolean;
            };
            orange: {
                counted?: components["schemas"]["Haul"] | null;
                last_count?: components["schemas"]["Count"] | null;
                proposed?: components["schemas"]["Haul"] | null;
                /** @description By its pile, the other base and the referees. */
                reported: components["schemas"]["Haul"];
                /** @description An official has seen its captain's latest count, and kept the score as it was. */
                turned_down: boolean;
            };
            purple: {
                counted?: components["schemas"]["Haul"] | null;
                last_count?: components["schemas"]["Count"] | null;
                proposed?: components["schemas"]["Haul"] | null;
                /** @description By its pile, the other base and the referees. */
                reported: components["schemas"]["Haul"];
                /** @description An official has seen its captain's latest count, and kept the score as it was. */
                turned_down: boolean;
            };
            red: {
                counted?: components["schemas"]["Haul"] | null;
                last_count?: components["schemas"]["Count"] | null;
                proposed?: components["schemas"]["Haul"] | null;
                /** @description By its pile, the other base and the referees. */
                reported: components["schemas"]["Haul"];
                /** @description An official has seen its captain's latest count, and kept the score as it was. */
                turned_down: boolean;
            };
            yellow: {
                counted?: components["schemas"]["Haul"] | null;
                last_count?: components["schemas"]["Count"] | null;
                proposed?: components["schemas"]["Haul"] | null;
                /** @description By its pile, the other base and the referees. */
                reported: components["schemas"]["Haul"];
                /** @description An official has seen its captain's latest count, and kept the score as it was. */
                turned_down: boolean;
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Haul: {
            /** @description What one team took in a round. This is a stored format. */
            blue: {
                /** Format: int64 */
                card_points: number;
                cards: {
                    [key: string]: number;
                };
                flag: boolean;
                /** Format: int64 */
                flag_points: number;
                /**
                 * Format: int32
                 * @description How many flags, where that is more than one.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description Further cards, which a count did not sort by rank.
                 */
                unsorted?: number;
            };
            /** @description What one team took in a round. This is a stored format. */
            green: {
                /** Format: int64 */
                card_points: number;
                cards: {
                    [key: string]: number;
                };
                flag: boolean;
                /** Format: int64 */
                flag_points: number;
                /**
                 * Format: int32
                 * @description How many flags, where that is more than one.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description Further cards, which a count did not sort by rank.
                 */
                unsorted?: number;
            };
            /** @description What one team took in a round. This is a stored format. */
            orange: {
                /** Format: int64 */
                card_points: number;
                cards: {
                    [key: string]: number;
                };
                flag: boolean;
                /** Format: int64 */
                flag_points: number;
                /**
                 * Format: int32
                 * @description How many flags, where that is more than one.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description Further cards, which a count did not sort by rank.
                 */
                unsorted?: number;
            };
            /** @description What one team took in a round. This is a stored format. */
            purple: {
                /** Format: int64 */
                card_points: number;
                cards: {
                    [key: string]: number;
                };
                flag: boolean;
                /** Format: int64 */
                flag_points: number;
                /**
                 * Format: int32
                 * @description How many flags, where that is more than one.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description Further cards, which a count did not sort by rank.
                 */
                unsorted?: number;
            };
            /** @description What one team took in a round. This is a stored format. */
            red: {
                /** Format: int64 */
                card_points: number;
                cards: {
                    [key: string]: number;
                };
                flag: boolean;
                /** Format: int64 */
                flag_points: number;
                /**
                 * Format: int32
                 * @description How many flags, where that is more than one.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description Further cards, which a count did not sort by rank.
                 */
                unsorted?: number;
            };
            /** @description What one team took in a round. This is a stored format. */
            yellow: {
                /** Format: int64 */
                card_points: number;
                cards: {
                    [key: string]: number;
                };
                flag: boolean;
                /** Format: int64 */
                flag_points: number;
                /**
                 * Format: int32
                 * @description How many flags, where that is more than one.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description Further cards, which a count did not sort by rank.
                 */
                unsorted?: number;
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Score: {
            blue: {
                /** @description Its cards have not been counted, so `round` rests on reports alone. */
                estimate: boolean;
                /**
                 * Format: int32
                 * @description Where teams have several flags, or play goes on after one: how many it has taken in this round.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description With a jail: how many it holds.
                 */
                prisoners?: number | null;
                /** Format: int64 */
                round: number;
                rounds_won: number;
                /** Format: int64 */
                total: number;
                /** @description The played rounds whose points in `total` are an estimate. */
                uncounted_rounds: number[];
            };
            green: {
                /** @description Its cards have not been counted, so `round` rests on reports alone. */
                estimate: boolean;
                /**
                 * Format: int32
                 * @description Where teams have several flags, or play goes on after one: how many it has taken in this round.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description With a jail: how many it holds.
                 */
                prisoners?: number | null;
                /** Format: int64 */
                round: number;
                rounds_won: number;
                /** Format: int64 */
                total: number;
                /** @description The played rounds whose points in `total` are an estimate. */
                uncounted_rounds: number[];
            };
            orange: {
                /** @description Its cards have not been counted, so `round` rests on reports alone. */
                estimate: boolean;
                /**
                 * Format: int32
                 * @description Where teams have several flags, or play goes on after one: how many it has taken in this round.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description With a jail: how many it holds.
                 */
                prisoners?: number | null;
                /** Format: int64 */
                round: number;
                rounds_won: number;
                /** Format: int64 */
                total: number;
                /** @description The played rounds whose points in `total` are an estimate. */
                uncounted_rounds: number[];
            };
            purple: {
                /** @description Its cards have not been counted, so `round` rests on reports alone. */
                estimate: boolean;
                /**
                 * Format: int32
                 * @description Where teams have several flags, or play goes on after one: how many it has taken in this round.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description With a jail: how many it holds.
                 */
                prisoners?: number | null;
                /** Format: int64 */
                round: number;
                rounds_won: number;
                /** Format: int64 */
                total: number;
                /** @description The played rounds whose points in `total` are an estimate. */
                uncounted_rounds: number[];
            };
            red: {
                /** @description Its cards have not been counted, so `round` rests on reports alone. */
                estimate: boolean;
                /**
                 * Format: int32
                 * @description Where teams have several flags, or play goes on after one: how many it has taken in this round.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description With a jail: how many it holds.
                 */
                prisoners?: number | null;
                /** Format: int64 */
                round: number;
                rounds_won: number;
                /** Format: int64 */
                total: number;
                /** @description The played rounds whose points in `total` are an estimate. */
                uncounted_rounds: number[];
            };
            yellow: {
                /** @description Its cards have not been counted, so `round` rests on reports alone. */
                estimate: boolean;
                /**
                 * Format: int32
                 * @description Where teams have several flags, or play goes on after one: how many it has taken in this round.
                 */
                flags?: number | null;
                /**
                 * Format: int32
                 * @description With a jail: how many it holds.
                 */
                prisoners?: number | null;
                /** Format: int64 */
                round: number;
                rounds_won: number;
                /** Format: int64 */
                total: number;
                /** @description The played rounds whose points in `total` are an estimate. */
                uncounted_rounds: number[];
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Side: {
            blue: {
                colour: components["schemas"]["Colour"];
                name: string;
            };
            green: {
                colour: components["schemas"]["Colour"];
                name: string;
            };
            orange: {
                colour: components["schemas"]["Colour"];
                name: string;
            };
            purple: {
                colour: components["schemas"]["Colour"];
                name: string;
            };
            red: {
                colour: components["schemas"]["Colour"];
                name: string;
            };
            yellow: {
                colour: components["schemas"]["Colour"];
                name: string;
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_String: {
            blue: string;
            green: string;
            orange: string;
            purple: string;
            red: string;
            yellow: string;
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_TeamView: {
            blue: {
                base_phone?: components["schemas"]["DeviceId"] | null;
                /** @description Its captain says that it has taken a flag, and no official has answered. */
                claims_flag: boolean;
                jail?: components["schemas"]["Jail"] | null;
                /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
                pile: {
                    [key: string]: number;
                };
                players: components["schemas"]["PlayerView"][];
                pool: {
                    [key: string]: number;
                };
                /** @description Its flag is hidden and checked. */
                ready: boolean;
                /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
                scores_by_pile?: boolean;
                stopped_tracking?: components["schemas"]["CommandId"] | null;
            };
            green: {
                base_phone?: components["schemas"]["DeviceId"] | null;
                /** @description Its captain says that it has taken a flag, and no official has answered. */
                claims_flag: boolean;
                jail?: components["schemas"]["Jail"] | null;
                /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
                pile: {
                    [key: string]: number;
                };
                players: components["schemas"]["PlayerView"][];
                pool: {
                    [key: string]: number;
                };
                /** @description Its flag is hidden and checked. */
                ready: boolean;
                /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
                scores_by_pile?: boolean;
                stopped_tracking?: components["schemas"]["CommandId"] | null;
            };
            orange: {
                base_phone?: components["schemas"]["DeviceId"] | null;
                /** @description Its captain says that it has taken a flag, and no official has answered. */
                claims_flag: boolean;
                jail?: components["schemas"]["Jail"] | null;
                /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
                pile: {
                    [key: string]: number;
                };
                players: components["schemas"]["PlayerView"][];
                pool: {
                    [key: string]: number;
                };
                /** @description Its flag is hidden and checked. */
                ready: boolean;
                /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
                scores_by_pile?: boolean;
                stopped_tracking?: components["schemas"]["CommandId"] | null;
            };
            purple: {
                base_phone?: components["schemas"]["DeviceId"] | null;
                /** @description Its captain says that it has taken a flag, and no official has answered. */
                claims_flag: boolean;
                jail?: components["schemas"]["Jail"] | null;
                /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
                pile: {
                    [key: string]: number;
                };
                players: components["schemas"]["PlayerView"][];
                pool: {
                    [key: string]: number;
                };
                /** @description Its flag is hidden and checked. */
                ready: boolean;
                /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
                scores_by_pile?: boolean;
                stopped_tracking?: components["schemas"]["CommandId"] | null;
            };
            red: {
                base_phone?: components["schemas"]["DeviceId"] | null;
                /** @description Its captain says that it has taken a flag, and no official has answered. */
                claims_flag: boolean;
                jail?: components["schemas"]["Jail"] | null;
                /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
                pile: {
                    [key: string]: number;
                };
                players: components["schemas"]["PlayerView"][];
                pool: {
                    [key: string]: number;
                };
                /** @description Its flag is hidden and checked. */
                ready: boolean;
                /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
                scores_by_pile?: boolean;
                stopped_tracking?: components["schemas"]["CommandId"] | null;
            };
            yellow: {
                base_phone?: components["schemas"]["DeviceId"] | null;
                /** @description Its captain says that it has taken a flag, and no official has answered. */
                claims_flag: boolean;
                jail?: components["schemas"]["Jail"] | null;
                /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
                pile: {
                    [key: string]: number;
                };
                players: components["schemas"]["PlayerView"][];
                pool: {
                    [key: string]: number;
                };
                /** @description Its flag is hidden and checked. */
                ready: boolean;
                /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
                scores_by_pile?: boolean;
                stopped_tracking?: components["schemas"]["CommandId"] | null;
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Total: {
            blue: {
                estimate: boolean;
                parts: components["schemas"]["Part"][];
                /** Format: int64 */
                points: number;
            };
            green: {
                estimate: boolean;
                parts: components["schemas"]["Part"][];
                /** Format: int64 */
                points: number;
            };
            orange: {
                estimate: boolean;
                parts: components["schemas"]["Part"][];
                /** Format: int64 */
                points: number;
            };
            purple: {
                estimate: boolean;
                parts: components["schemas"]["Part"][];
                /** Format: int64 */
                points: number;
            };
            red: {
                estimate: boolean;
                parts: components["schemas"]["Part"][];
                /** Format: int64 */
                points: number;
            };
            yellow: {
                estimate: boolean;
                parts: components["schemas"]["Part"][];
                /** Format: int64 */
                points: number;
            };
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Vec_CardId: {
            blue: string[];
            green: string[];
            orange: string[];
            purple: string[];
            red: string[];
            yellow: string[];
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Vec_Check: {
            blue: {
                done: boolean;
                kind: components["schemas"]["CheckKind"];
                text: string;
                /** @description Why the start should wait. `None` once it is done, and for what holds nothing up. */
                wanting?: string | null;
            }[];
            green: {
                done: boolean;
                kind: components["schemas"]["CheckKind"];
                text: string;
                /** @description Why the start should wait. `None` once it is done, and for what holds nothing up. */
                wanting?: string | null;
            }[];
            orange: {
                done: boolean;
                kind: components["schemas"]["CheckKind"];
                text: string;
                /** @description Why the start should wait. `None` once it is done, and for what holds nothing up. */
                wanting?: string | null;
            }[];
            purple: {
                done: boolean;
                kind: components["schemas"]["CheckKind"];
                text: string;
                /** @description Why the start should wait. `None` once it is done, and for what holds nothing up. */
                wanting?: string | null;
            }[];
            red: {
                done: boolean;
                kind: components["schemas"]["CheckKind"];
                text: string;
                /** @description Why the start should wait. `None` once it is done, and for what holds nothing up. */
                wanting?: string | null;
            }[];
            yellow: {
                done: boolean;
                kind: components["schemas"]["CheckKind"];
                text: string;
                /** @description Why the start should wait. `None` once it is done, and for what holds nothing up. */
                wanting?: string | null;
            }[];
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Vec_Extra: {
            blue: {
                /** Format: int64 */
                points: number;
                what: string;
            }[];
            green: {
                /** Format: int64 */
                points: number;
                what: string;
            }[];
            orange: {
                /** Format: int64 */
                points: number;
                what: string;
            }[];
            purple: {
                /** Format: int64 */
                points: number;
                what: string;
            }[];
            red: {
                /** Format: int64 */
                points: number;
                what: string;
            }[];
            yellow: {
                /** Format: int64 */
                points: number;
                what: string;
            }[];
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_Vec_Member: {
            blue: {
                captain: boolean;
                name: string;
            }[];
            green: {
                captain: boolean;
                name: string;
            }[];
            orange: {
                captain: boolean;
                name: string;
            }[];
            purple: {
                captain: boolean;
                name: string;
            }[];
            red: {
                captain: boolean;
                name: string;
            }[];
            yellow: {
                captain: boolean;
                name: string;
            }[];
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_bool: {
            blue: boolean;
            green: boolean;
            orange: boolean;
            purple: boolean;
            red: boolean;
            yellow: boolean;
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_i64: {
            /** Format: int64 */
            blue: number;
            /** Format: int64 */
            green: number;
            /** Format: int64 */
            orange: number;
            /** Format: int64 */
            purple: number;
            /** Format: int64 */
            red: number;
            /** Format: int64 */
            yellow: number;
        };
        /** @description It has a key for each of the game's teams, and no others. */
        ByTeam_usize: {
            blue: number;
            green: number;
            orange: number;
            purple: number;
            red: number;
            yellow: number;
        };
        CaptainView: components["schemas"]["Common"] & {
            /** @description The captain's own sheet, after the whistle. */
            counts: {
                [key: string]: components["schemas"]["CountSheet"];
            };
            team: components["schemas"]["Team"];
            teams: {
                [key: string]: components["schemas"]["TeamView"];
            };
        };
        /** @enum {string} */
        Capture: "ends_round" | "wins_round";
        /** @enum {string} */
        CaptureNeeds: "one" | "all";
        /** @description A captured card. It says nothing of the player who took it, whose own card is still a secret. */
        Captured: {
            /** @description It came before the round's latest rescue. */
            before_rescue?: boolean;
            card?: components["schemas"]["CardId"] | null;
            /** @description Who lost it. */
            from?: string | null;
            /** @description Counts that team's captures in this round, from 1. */
            number: number;
            /** @description The team that took it. */
            team: components["schemas"]["Team"];
        };
        Card: {
            can_tag: boolean;
            capture?: components["schemas"]["Capture"] | null;
            /** @description How many must be captured for `capture` to apply. */
            capture_needs?: components["schemas"]["CaptureNeeds"];
            /** Format: int32 */
            count: number;
            /**
             * Format: int32
             * @description Its count before the deck was first fitted, so that fitting again starts from the same proportions.
             */
            fitted_from?: number | null;
            /** @description With a jail, its holder is the one who can free prisoners. If no card is, anyone can. */
            frees?: boolean;
            gender?: components["schemas"]["Gender"] | null;
            id: components["schemas"]["CardId"];
            insignia: components["schemas"]["Insignia"];
            /**
             * Format: int32
             * @description How many times it can be lost. It is 1 unless the game is played with lives.
             */
            lives?: number;
            moves: components["schemas"]["Moves"];
            name: string;
            /** Format: int64 */
            points: number;
            /** @description Must be in play, and is never swapped. */
            required: boolean;
            /** Format: int64 */
            strength: number;
            /** @description An emoji that is shown in place of the insignia. It is typed text. */
            symbol?: string | null;
            unlock?: components["schemas"]["Unlock"] | null;
        };
        CardId: string;
        /** @description A player's deal, swap or loss, with what a phone out of range needs to undo it. */
        Change: {
            before?: components["schemas"]["CardId"] | null;
            /** @description Only that role and the officials can undo it. */
            by: components["schemas"]["Role"];
            /** @description It was made after the start. */
            in_play: boolean;
            report: components["schemas"]["CommandId"];
            /** @description The card from before went back to the pool. */
            returned: boolean;
        };
        ChangeView: components["schemas"]["Change"] & {
            /**
             * Format: int64
             * @description On the game's own clock. Times are only for those who can report a tag.
             */
            at_ms?: number | null;
        };
        Chart: {
            /** @description The `points` of an SVG polyline. */
            lines: components["schemas"]["ByTeam_String"];
            /** @description Labels for the top, the middle and the foot of the box. */
            marks: string[];
            rounds: number[];
            totals: components["schemas"]["ByTeam_i64"];
            totals_estimate: components["schemas"]["ByTeam_bool"];
        };
        /** @enum {string} */
        CheckKind: "dealt" | "redealt" | "required_card" | "flag" | "placed";
        ChosenAddress: {
            address: string;
        };
        /** @description True at the moment of sending. */
        Clock: {
            /** Format: int64 */
            remaining_ms: number;
            running: boolean;
            /** Format: int64 */
            starts_in_ms?: number | null;
        };
        /** @description What goes with confirming a round. */
        Closing: {
            expect?: components["schemas"]["ByTeam_i64"] | null;
            expect_winner?: components["schemas"]["Victor"] | null;
            /** @description Hides the scores in the same step, so that the scoreboard does not give the winner away. */
            hide_scores?: boolean;
        };
        /**
         * @description The colour of a team's deck.
         * @enum {string}
         */
        Colour: "red" | "blue" | "green" | "yellow" | "orange" | "purple";
        Column: {
            heading: string;
            sample: string;
            use: components["schemas"]["Use"];
        };
        Command: components["schemas"]["Action"] & {
            /** @description The sender knew that the round had started, so the report is in play whatever its time. */
            after_start?: boolean;
            /**
             * Format: int64
             * @description How long ago the button was pressed.
             */
            age_ms?: number | null;
            device?: components["schemas"]["DeviceId"] | null;
            id: components["schemas"]["CommandId"];
            /**
             * Format: int32
             * @description The round that the sender meant.
             */
            round?: number | null;
            /** @description The review item that this settles. If that has gone, the command is accepted and does nothing. */
            settles?: string | null;
        };
        CommandId: string;
        Common: (components["schemas"]["FloorView"] | unknown) & components["schemas"]["RoundView"] & components["schemas"]["Standings"] & {
            /** @description The latest command from each of this role's devices. */
            answered: {
                [key: string]: components["schemas"]["CommandId"];
            };
            ended_by?: components["schemas"]["EndedBy"] | null;
            /**
             * Format: int64
             * @description When this changes, pages forget the names that they have stored.
             */
            erased_seq: number;
            /** @description A helper's job, in three sentences. */
            job?: string[];
            language: components["schemas"]["Language"];
            mode: components["schemas"]["Mode"];
            name: string;
            options: components["schemas"]["Options"];
            phase: components["schemas"]["Phase"];
            rescue?: components["schemas"]["Rescued"] | null;
            role: string;
            roll_call?: components["schemas"]["RollCall"] | null;
            /** Format: int32 */
            round: number;
            /** Format: int32 */
            rounds: number;
            /**
             * Format: int64
             * @description Pages fetch the rulebook again only when this changes.
             */
            rulebook_seq: number;
            /** Format: int64 */
            seq: number;
            sides: components["schemas"]["ByTeam_Side"];
            winner?: components["schemas"]["Victor"] | null;
            /** @description The winner depends on a round whose cards nobody counted. */
            winner_estimate: boolean;
        };
        /**
         * @description What sort of item a concern is.
         * @enum {string}
         */
        ConcernKind: "twins" | "quick_deals" | "deal_after_whistle" | "contradicted_tag" | "cards_differ" | "after_rescue" | "both_flags" | "flag_taken_twice" | "captors_unknown" | "after_whistle" | "count_needed" | "out_of_play" | "before_start" | "flag_claimed" | "count_differs" | "left_out" | "lowered" | "ending_undone" | "refused" | "round_closed" | "score_changed" | "whistle_contradicted" | "unplayed_round";
        /** @description What a recount of a confirmed round starts from. */
        ConfirmedRound: components["schemas"]["Endings"] & {
            hauls: components["schemas"]["ByTeam_Haul"];
            plan: components["schemas"]["PlanView"];
            /** Format: int32 */
            round: number;
        };
        /** @description Runs the game, or corrects it. */
        ControlAction: {
            report: components["schemas"]["CommandId"];
            /** @enum {string} */
            type: "void";
            withdraw?: boolean;
        } | {
            report: components["schemas"]["CommandId"];
            /** @enum {string} */
            type: "restore";
        } | {
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "strike_flag";
        } | {
            item: string;
            /** @enum {string} */
            type: "accept_late";
        } | {
            item: string;
            /** @enum {string} */
            type: "dismiss";
        } | {
            players: components["schemas"]["NewPlayer"][];
            /** @enum {string} */
            type: "add_players";
        } | {
            players: components["schemas"]["PlayerChange"][];
            /** @enum {string} */
            type: "update_players";
        } | {
            /** @enum {string} */
            type: "even_teams";
        } | {
            teams: components["schemas"]["Teams"];
            /** @enum {string} */
            type: "set_teams";
        } | {
            command: components["schemas"]["CommandId"];
            /** @enum {string} */
            type: "undo_roster";
        } | {
            colour?: components["schemas"]["Colour"] | null;
            name?: string | null;
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "update_team";
        } | {
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "take_base";
        } | {
            /** @description A head count, and no alarm. Left out, it is one if the round is over. */
            calm?: boolean | null;
            /** @enum {string} */
            type: "call_in";
        } | {
            player: components["schemas"]["PlayerId"];
            present: boolean;
            /** @enum {string} */
            type: "mark_present";
        } | {
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "mark_all_present";
        } | {
            /** @enum {string} */
            type: "end_call";
        } | (components["schemas"]["PlanChanges"] & {
            /** @enum {string} */
            type: "plan_round";
        }) | {
            force?: boolean;
            /** Format: int64 */
            in_ms?: number | null;
            /** @enum {string} */
            type: "start_round";
        } | {
            /** @enum {string} */
            type: "cancel_start";
        } | {
            /** @enum {string} */
            type: "pause";
        } | {
            /** @enum {string} */
            type: "resume";
        } | {
            /** Format: int64 */
            remaining_ms: number;
            /** @enum {string} */
            type: "set_clock";
        } | {
            /** @enum {string} */
            type: "end_round";
        } | {
            /**
             * Format: int64
             * @description The time that was left on the sender's clock. Left out, it is the server's.
             */
            remaining_ms?: number | null;
            /** @enum {string} */
            type: "reopen_round";
            /** @description Voids the reports that ended the round, in the same step. */
            undo_ending?: boolean;
        } | (components["schemas"]["Closing"] & {
            /** @enum {string} */
            type: "confirm_round";
        }) | {
            /** @enum {string} */
            type: "add_round";
        } | (components["schemas"]["Closing"] & {
            /** @enum {string} */
            type: "finish";
        }) | {
            rows: string[][];
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "place";
        } | {
            after_moves?: number | null;
            from: components["schemas"]["Square"];
            to: components["schemas"]["Square"];
            /** @enum {string} */
            type: "move";
        } | {
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "resign";
        } | {
            /** @enum {string} */
            type: "take_back";
        } | {
            /**
             * Format: int64
             * @description The `rulebook_seq` of the rules that were edited. If they have changed since, the command is refused.
             */
            after_seq?: number | null;
            rulebook_toml: string;
            /** @enum {string} */
            type: "set_rulebook";
        } | {
            hidden: boolean;
            /** @enum {string} */
            type: "hide_scores";
        } | {
            cardless?: boolean | null;
            language?: components["schemas"]["Language"] | null;
            show_names?: boolean | null;
            show_ranks?: boolean | null;
            /** @enum {string} */
            type: "set_options";
        } | {
            screen: components["schemas"]["Programme"];
            /** Format: int32 */
            step?: number;
            /** @enum {string} */
            type: "show";
        } | {
            /** @description Where the flag may be hidden, and how it may be guarded. */
            flag_rules?: string[] | null;
            /** @description What holds at this place: boundaries, bases, the meeting point. */
            own_lines?: string[] | null;
            /** @enum {string} */
            type: "set_briefing";
        } | {
            /** @enum {string} */
            type: "erase_names";
        } | {
            name: string;
            /** @enum {string} */
            type: "rename_game";
        } | {
            name: string;
            /** @enum {string} */
            type: "name_device";
        };
        /** @description What somebody who looked at a team's captured cards says. This is a stored format. */
        Count: {
            cards: {
                [key: string]: number;
            };
            /** @description Left out, the flag reports still decide. */
            flag?: boolean | null;
            /**
             * Format: int32
             * @description How many flags, in place of `flag`.
             */
            flags?: number | null;
            /**
             * Format: int32
             * @description Further cards that were not sorted by rank, where every card is worth the same. None of them ends a round.
             */
            unsorted?: number;
        };
        CountSheet: {
            counted?: components["schemas"]["Haul"] | null;
            last_count?: components["schemas"]["Count"] | null;
            proposed?: components["schemas"]["Haul"] | null;
            /** @description By its pile, the other base and the referees. */
            reported: components["schemas"]["Haul"];
            /** @description An official has seen its captain's latest count, and kept the score as it was. */
            turned_down: boolean;
        };
        Created: {
            id: components["schemas"]["GameId"];
            keys: components["schemas"]["ByRole"];
            links: components["schemas"]["ByRole"];
        };
        /** @description What the leader needs to run the show. */
        Cue: components["schemas"]["Showing"] & {
            briefing: components["schemas"]["OwnBriefing"];
            /** @description Each programme that has been up. */
            shown_before: components["schemas"]["Programme"][];
            slide?: components["schemas"]["Slide"] | null;
            titles: string[];
            /** @description The full briefing's slide for each late card of the round that is being set up. */
            to_explain: [
                string,
                number
            ][];
        };
        /** @enum {string} */
        Dealing: "chosen" | "random";
        DemoOrder: {
            /**
             * Format: int32
             * @description How long each step of it takes.
             */
            beat_ms?: number | null;
            /**
             * Format: int64
             * @description The same seed plays the same evening.
             */
            seed?: number | null;
        };
        /** @description What officials need in order to settle a round on the field. It is empty on the floor. */
        Desk: components["schemas"]["Endings"] & {
            confirmed_rounds: components["schemas"]["ConfirmedRound"][];
            counts: components["schemas"]["ByTeam_CountSheet"];
            /** @description The reports that reopening the round voids. */
            enders: components["schemas"]["CommandId"][];
            flag_reports?: components["schemas"]["FlagReport"][];
            /** @description How many reports of play are being kept for rounds that have not started. */
            kept_reports: number;
            /** @description The latest to arrive or change, whenever they were tapped. */
            reports: components["schemas"]["ReportLine"][];
            /** @description How many of each card each team has taken in this round, by the referees and the losers' bases. */
            taken: components["schemas"]["ByTeam_Caught"];
        };
        DeviceId: string;
        DeviceLine: {
            /** @description It may hold reports for the round that waits to be confirmed. */
            awaited: boolean;
            /** Format: int64 */
            heard_ms_ago: number;
            id: components["schemas"]["DeviceId"];
            label: string;
            remote: boolean;
            role: components["schemas"]["Role"];
            role_name: string;
            /** Format: int32 */
            waiting: number;
        };
        Devices: {
            devices: components["schemas"]["DeviceLine"][];
        };
        Draft: {
            /** @description The questions that `answers` settled. */
            answered?: components["schemas"]["DraftQuestion"][];
            /** @description What the reader chose without asking, such as the column of names. `answers` can change these too. */
            assumed?: components["schemas"]["DraftQuestion"][];
            /** @description For choosing which column is which. */
            columns?: components["schemas"]["Column"][];
            /** @description Troops or the like, for putting each on a side. */
            groups?: components["schemas"]["Group"][];
            /** @description Every row that has something in it and gave no new player. */
            left_out: components["schemas"]["LeftOut"][];
            /** @description The best guess, even while a question is open. Those who are on the roster already are left out. */
            players: components["schemas"]["DraftPlayer"][];
            /** @description What the leader must choose before the names can be trusted. An answer can raise a further question. */
            questions: components["schemas"]["DraftQuestion"][];
            warnings: string[];
        };
        DraftChoice: {
            label: string;
            samples: string[];
        };
        DraftPlayer: {
            /** @description True if the sheet has this name above one that is on the roster, so it may have been left out or renamed before. */
            maybe_seen?: boolean;
            name: string;
            team?: components["schemas"]["Team"] | null;
        };
        DraftQuestion: {
            choices: components["schemas"]["DraftChoice"][];
            /** @description That choice in a sentence. */
            outcome: string;
            /** @description The place of the choice that `players` follows. */
            taken: number;
            text: string;
            topic: components["schemas"]["QuestionTopic"];
        };
        /** @enum {string} */
        DuelResult: "wins" | "walk_away" | "both_lose";
        /** @description One side of a tag. */
        Duellist: {
            card: components["schemas"]["CardId"];
            player?: components["schemas"]["PlayerId"] | null;
            team: components["schemas"]["Team"];
        };
        /** @enum {string} */
        EndedBy: "time" | "flag" | "capture" | "leader";
        /** @description Who ended the round, and with which capture. `card` is `None` for the flag. */
        Ending: {
            card?: components["schemas"]["CardId"] | null;
            team: components["schemas"]["Team"];
        };
        /** @description What a phone needs to work out how a round ended, once it has changed the score by itself. */
        Endings: {
            /** @description Each reported flag or capture that ends the round, earliest first, whatever the counts say. */
            reported_endings: components["schemas"]["Ending"][];
            stopped_by?: components["schemas"]["EndedBy"] | null;
            /** @description A base has lost a card that ends the round, and nobody has said who took it. */
            unclaimed_ending?: boolean;
        };
        ErrorBody: {
            error: components["schemas"]["ApiError"];
        };
        Evening: {
            /**
             * Format: int32
             * @description The adults who help, not counting the leader.
             */
            helpers: number;
            /**
             * Format: int32
             * @description From gathering the children to naming the winner.
             */
            minutes: number;
            /**
             * Format: int32
             * @description The children of all the teams together.
             */
            players: number;
        };
        /** @description A duel that strength does not decide. */
        Exception: {
            /** @description `None` means every card but itself. */
            against?: components["schemas"]["CardId"][] | null;
            card: components["schemas"]["CardId"];
            only_when_tagging: boolean;
            result: components["schemas"]["DuelResult"];
        };
        /** @description This is a stored format. */
        Export: {
            /**
             * Format: int64
             * @description Where its timeline stood. A running clock goes on from here.
             */
            at: number;
            format: string;
            log: Record<string, never>[];
            /** Format: int64 */
            version: number;
            words: {
                [key: string]: string;
            };
        };
        Face: {
            insignia: components["schemas"]["Insignia"];
            name: string;
            notes?: string[];
            /**
             * Format: int64
             * @description What stands on the card: its points, or its strength, or nothing where that would mislead.
             */
            number?: number | null;
            /** Format: int64 */
            points: number;
            /** @description Whether `number` is a strength. */
            shows_strength: boolean;
            /** @description An emoji to show in place of the insignia. */
            symbol?: string | null;
        };
        Failed: {
            error: components["schemas"]["ApiError"];
            /** Format: int32 */
            status: number;
        };
        /** @description This is a stored format. */
        Finish: {
            why: components["schemas"]["Why"];
            winner: components["schemas"]["Victor"];
        };
        /** @description A report that a team took a flag. Several can tell of one flag, which scores for the team in the first of them. */
        FlagReport: {
            flag: components["schemas"]["WhichFlag"];
            report: components["schemas"]["CommandId"];
            team: components["schemas"]["Team"];
        };
        FloorView: {
            board: {
                [key: string]: components["schemas"]["Seen"];
            };
            floor: components["schemas"]["Progress"];
            turn?: components["schemas"]["Team"] | null;
        };
        GameId: string;
        Games: {
            games: components["schemas"]["Listed"][];
        };
        /** @enum {string} */
        Gender: "masculine" | "feminine" | "neuter";
        /** @description Players who belong together, and whom the leader may put on one side. */
        Group: {
            name: string;
            /** @description Places in the list of players. */
            players: number[];
        };
        HandView: {
            card?: components["schemas"]["CardId"] | null;
            /**
             * Format: int64
             * @description When they were given their card, if that was in play. A tag from soon after may be about the card before it.
             */
            dealt_at_ms?: number | null;
            /** @description The few before `last_change`, oldest first. */
            earlier_changes?: components["schemas"]["ChangeView"][];
            jailed?: components["schemas"]["CardId"] | null;
            last_change?: components["schemas"]["ChangeView"] | null;
            /** @description The latest loss of each card. */
            losses?: components["schemas"]["LostCard"][];
            tagged_out?: components["schemas"]["CardId"] | null;
        };
        /** @description What one team took in a round. This is a stored format. */
        Haul: {
            /** Format: int64 */
            card_points: number;
            cards: {
                [key: string]: number;
            };
            flag: boolean;
            /** Format: int64 */
            flag_points: number;
            /**
             * Format: int32
             * @description How many flags, where that is more than one.
             */
            flags?: number | null;
            /**
             * Format: int32
             * @description Further cards, which a count did not sort by rank.
             */
            unsorted?: number;
        };
        /**
         * @description The emblem drawn on a card. Each has a symbol of the same name in `templates/parts/insignia.html`.
         * @enum {string}
         */
        Insignia: "crown" | "stars" | "star" | "three-chevrons" | "two-chevrons" | "chevron" | "shield" | "binoculars" | "mask" | "cutters" | "bomb" | "atom" | "blast" | "flag";
        /** @description The server was off or asleep during a round. */
        Interruption: {
            /**
             * Format: int64
             * @description `None` when the computer's date went backwards, so that the length is unknown.
             */
            gap_ms?: number | null;
            /** @description The clock stopped for the leader to choose, where otherwise it carried on. */
            stopped: boolean;
        };
        Invite: {
            /** @description For opening on the leader's own device, relative to its page. */
            here: string;
            /** @description This and `qr` are `None` while there is no address that a phone could reach. */
            link?: string | null;
            name: string;
            qr?: components["schemas"]["Qr"] | null;
            role: components["schemas"]["Role"];
            short_code?: string | null;
        };
        Invites: {
            address?: string | null;
            addresses: components["schemas"]["Address"][];
            invites: components["schemas"]["Invite"][];
            /** @description The address that earlier join codes carried, if this computer no longer has it. */
            lost_address?: string | null;
        };
        Jail: {
            /** @description Null for a captain while scores are hidden. */
            cards?: {
                [key: string]: number;
            } | null;
            /** @description Those whom a report names. The jailers saw their cards when they caught them. */
            named: components["schemas"]["Prisoner"][];
        };
        Joined: {
            /** @description Relative to the front page. */
            link: string;
        };
        /**
         * @description Each has a folder of the same name in `locales`, which holds all else that is known of it.
         * @enum {string}
         */
        Language: "en" | "nl" | "de" | "fr" | "es";
        LateCard: {
            /**
             * Format: int64
             * @description The time left on the clock at its release.
             */
            at_remaining_ms: number;
            card: components["schemas"]["CardId"];
        };
        LeftOut: {
            reason: components["schemas"]["LeftOutReason"];
            row: number;
            /** @description Only for a file with several sheets. */
            sheet?: string | null;
            team?: components["schemas"]["Team"] | null;
            /** @description The name, or else what the row says, without addresses and phone numbers. */
            text: string;
            /** @description The reason in words. */
            why: string;
        };
        /** @enum {string} */
        LeftOutReason: "heading" | "note" | "empty_place" | "no_name" | "error_cell" | "too_long" | "adult" | "dropped_out" | "waiting" | "hidden" | "other_sheet" | "other_section" | "removed" | "on_roster";
        LineUp: {
            /** @description This page's part of each team: its captains, and then the rest by name. */
            members: components["schemas"]["ByTeam_Vec_Member"];
            /** @description Counted from 1. */
            page: number;
            pages: number;
            /** @description On all the pages together. */
            sizes: components["schemas"]["ByTeam_usize"];
        };
        Listed: components["schemas"]["Summary"] & {
            /** Format: int64 */
            created_ms: number;
            /**
             * Format: int64
             * @description When it will be deleted unless it changes. Null on a server that keeps games for ever.
             */
            expires_ms?: number | null;
            id: components["schemas"]["GameId"];
            /** @description Relative to the host page. */
            leader_link: string;
            name: string;
            /** @description The winning team's name. */
            winner_name?: string | null;
        };
        /** @description How many lives the card in a player's hand has lost, by each witness. Either may have missed some. */
        LivesLost: {
            /** Format: int32 */
            at_base: number;
            /** Format: int32 */
            in_tags: number;
        };
        /** @description A card that a player's base says they lost. */
        LostCard: {
            /** Format: int64 */
            at_ms: number;
            card: components["schemas"]["CardId"];
        };
        /** @enum {string} */
        Mode: "field" | "floor";
        /** @description A move that was made. This is a stored format. */
        Move: {
            attack?: components["schemas"]["Attack"] | null;
            from: components["schemas"]["Square"];
            team: components["schemas"]["Team"];
            to: components["schemas"]["Square"];
        };
        /** @enum {string} */
        Moves: "step" | "none" | "line";
        NewKey: {
            key?: string | null;
        };
        NewPlayer: {
            id: components["schemas"]["PlayerId"];
            name: string;
            starred?: boolean;
            team?: components["schemas"]["Team"] | null;
        };
        /** @description For the leader and the scorekeeper. */
        OfficialView: components["schemas"]["RefereeView"] & components["schemas"]["Desk"] & {
            evening?: components["schemas"]["Evening"] | null;
            interruption?: components["schemas"]["Interruption"] | null;
            /** @description Which jobs to give to the adults who help. */
            jobs_to_fill: string;
            readiness: components["schemas"]["ByTeam_Vec_Check"];
            review: components["schemas"]["ReviewItem"][];
            show: components["schemas"]["Cue"];
        };
        /** @enum {string} */
        OnLoss: "new_card" | "jail" | "life";
        Options: {
            /** @default false */
            cardless?: boolean;
            /**
             * @description Played by simulated children, and never listed with real games.
             * @default false
             */
            demo?: boolean;
            /** @default false */
            scores_hidden?: boolean;
            /**
             * @description Whether the scoreboard is sent children's names.
             * @default false
             */
            show_names?: boolean;
            /**
             * @description Whether the feed says which card was captured.
             * @default true
             */
            show_ranks?: boolean;
        };
        Order: {
            evening?: components["schemas"]["Evening"] | null;
            language?: components["schemas"]["Language"] | null;
            like?: components["schemas"]["GameId"] | null;
            mode?: components["schemas"]["Mode"] | null;
            name: string;
            /** @description With `false`, `like` leaves the players out. */
            roster?: boolean | null;
            rulebook?: string | null;
            rulebook_toml?: string | null;
            teams?: components["schemas"]["Teams"] | null;
        };
        /** @enum {string} */
        Outcome: "tagger_wins" | "tagged_wins" | "both_lose" | "walk_away";
        /** @description The parts of the briefing that the leader can write. */
        OwnBriefing: {
            /** @description The leader's, or else the usual ones. Empty if this round has no flag. */
            flag_rules: string[];
            own_lines: string[];
        };
        Part: {
            /** Format: int64 */
            points: number;
            reports: components["schemas"]["ReportLine"][];
            what: string;
        };
        /** @enum {string} */
        Phase: "setup" | "running" | "paused" | "counting" | "finished";
        /** @description Whatever is left out stays as it was planned. */
        PlanChanges: {
            /** Format: int64 */
            flag_points?: number | null;
            last?: boolean | null;
            /** @description For how many minutes at the end of the round each late card is in play, in place of the rulebook's. */
            last_minutes?: {
                [key: string]: number;
            } | null;
            late_cards?: components["schemas"]["CardId"][] | null;
            /** Format: int64 */
            length_ms?: number | null;
        };
        PlanView: {
            /** Format: int64 */
            flag_points?: number | null;
            late_cards: components["schemas"]["LateCard"][];
            /** Format: int64 */
            length_ms: number;
        };
        PlayerChange: {
            id: components["schemas"]["PlayerId"];
            name?: string | null;
            starred?: boolean | null;
            status?: components["schemas"]["Status"] | null;
            team?: components["schemas"]["Team"] | null;
        };
        PlayerId: string;
        PlayerView: components["schemas"]["HandView"] & {
            id: components["schemas"]["PlayerId"];
            /**
             * Format: int32
             * @description With lives, for a player who has a card.
             */
            lives_left?: number | null;
            lives_lost?: components["schemas"]["LivesLost"] | null;
            name: string;
            /** @description Has answered the open roll call. */
            present?: boolean;
            starred?: boolean;
            status: components["schemas"]["Status"];
            /** @description They had one in the game that the players were taken from, which adds one to `strong_cards`. */
            strong_before?: boolean;
            /**
             * Format: int32
             * @description How many strong cards they have had this evening, so that a captain can share those out.
             */
            strong_cards?: number | null;
        };
        Posted: components["schemas"]["Command"] & {
            /**
             * Format: int32
             * @description The reports queued behind this one. Only a sender with an outbox gives it, and that sends again after a 503.
             */
            waiting?: number | null;
        };
        Prisoner: {
            card: components["schemas"]["CardId"];
            id: components["schemas"]["PlayerId"];
            name: string;
        };
        /** @enum {string} */
        Programme: "live" | "briefing" | "reveal" | "finale" | "short_briefing" | "teams" | "race";
        Progress: {
            /** @description Every rank is on show, so nothing can be taken back. */
            armies_shown: boolean;
            /** @description The pieces that each side has lost, in the order in which they fell. */
            fallen: components["schemas"]["ByTeam_Vec_CardId"];
            finish?: components["schemas"]["Finish"] | null;
            lakes: components["schemas"]["Square"][];
            last_move?: components["schemas"]["Move"] | null;
            /** @description For whoever may move now. It would tell anyone else which pieces can. */
            legal_moves: {
                [key: string]: components["schemas"]["Square"][];
            };
            moves_made: number;
            placed: components["schemas"]["ByTeam_bool"];
            taken_back?: components["schemas"]["Move"] | null;
        };
        /** @description A QR code as one SVG path, in a square of `size` units that includes its quiet zone. */
        Qr: {
            path: string;
            size: number;
        };
        /**
         * @description In the order that they are asked in, since each answer can change the later questions.
         * @enum {string}
         */
        QuestionTopic: "first_row" | "blocks" | "sheet" | "section" | "column" | "coming" | "adults";
        Race: {
            /**
             * Format: int64
             * @description True at the moment of sending.
             */
            age_ms: number;
            /**
             * Format: int64
             * @description On the game's own clock, so it differs each time that the race is put up.
             */
            at_ms: number;
            before?: components["schemas"]["ByTeam_i64"] | null;
            /** @description The winner of the game has been kept secret, and the totals at the end of this race tell it. */
            decides_game: boolean;
            estimate: components["schemas"]["ByTeam_bool"];
            /** @description Piles are of prisoners. */
            jail: boolean;
            /** @description It wins whatever the points. */
            outright: boolean;
            /** Format: int32 */
            round: number;
            /** @description Whether each team's total, with this round in it, is an estimate. */
            totals_estimate: components["schemas"]["ByTeam_bool"];
            /** @description A team's turns add up to its points in the round. */
            turns: components["schemas"]["Turn"][];
            /** @description Of the round. */
            winner: components["schemas"]["Victor"];
        };
        RefereeView: components["schemas"]["Common"] & {
            caught?: components["schemas"]["ByTeam_Caught"] | null;
            teams: components["schemas"]["ByTeam_TeamView"];
            /** @description This round's tags, flags and rescues that have been voided. */
            undone: components["schemas"]["CommandId"][];
        };
        Remedy: {
            /** @description Always one, to be sent with a new `id`. Sent again, it does nothing. */
            commands: components["schemas"]["RemedyCommand"][];
            /** @description What it does to the score, in words. */
            effect: string;
            label: string;
            /** @description The points that it adds for each team. */
            worth: components["schemas"]["ByTeam_i64"];
        };
        RemedyCommand: components["schemas"]["Action"] & {
            /** Format: int32 */
            round: number;
            settles: string;
        };
        /** @description Says what happened on the field. It is judged at the time of the tap, and can be voided. */
        ReportAction: {
            card: components["schemas"]["CardId"];
            force?: boolean;
            player: components["schemas"]["PlayerId"];
            /** @enum {string} */
            type: "deal";
        } | {
            card: components["schemas"]["CardId"];
            force?: boolean;
            player: components["schemas"]["PlayerId"];
            /** @enum {string} */
            type: "swap";
        } | {
            player: components["schemas"]["PlayerId"];
            /** @enum {string} */
            type: "lost";
        } | {
            /** @description In set-up, `from` gets the other's card in return. */
            exchange?: boolean;
            from: components["schemas"]["PlayerId"];
            to: components["schemas"]["PlayerId"];
            /** @enum {string} */
            type: "pass_card";
        } | {
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "ready";
        } | {
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "stop_tracking";
        } | {
            outcome?: components["schemas"]["Outcome"] | null;
            tagged: components["schemas"]["Duellist"];
            tagger: components["schemas"]["Duellist"];
            /** @enum {string} */
            type: "tag";
        } | (components["schemas"]["WhichFlag"] & {
            team: components["schemas"]["Team"];
        } & {
            /** @enum {string} */
            type: "flag";
        }) | (components["schemas"]["WhichFlag"] & {
            team: components["schemas"]["Team"];
        } & {
            /** @enum {string} */
            type: "claim_flag";
        }) | {
            card: components["schemas"]["CardId"];
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "hand_in";
        } | {
            card?: components["schemas"]["CardId"] | null;
            player?: components["schemas"]["PlayerId"] | null;
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "freed";
        } | (components["schemas"]["Count"] & {
            team: components["schemas"]["Team"];
        } & {
            /** @enum {string} */
            type: "count";
        }) | (components["schemas"]["Count"] & {
            team: components["schemas"]["Team"];
        } & {
            /** @enum {string} */
            type: "recount";
        }) | {
            tag: components["schemas"]["CommandId"];
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "uphold";
        } | {
            /** Format: int64 */
            points: number;
            reason: string;
            team: components["schemas"]["Team"];
            /** @enum {string} */
            type: "adjust";
        };
        ReportLine: {
            /** @description It gives or takes points by itself. */
            adjustment: boolean;
            by: string;
            /** @description It can still be voided once its round is confirmed. */
            correction: boolean;
            id: components["schemas"]["CommandId"];
            text: string;
            voided: boolean;
            /** @description Time since the start, or "Set-up". */
            when: string;
        };
        /** @description The round's latest rescue. */
        Rescued: {
            /**
             * Format: int64
             * @description True at the moment of sending.
             */
            age_ms: number;
            /** @description Otherwise it was one. */
            all: boolean;
            /**
             * Format: int64
             * @description On the game's own clock, so it is greater for a later rescue.
             */
            at_ms: number;
            /** @description The id of its report. */
            report: components["schemas"]["CommandId"];
            /** @description Whose prisoners went free. */
            team: components["schemas"]["Team"];
        };
        ReviewItem: {
            /** @description The reports or cards that it is about, where there are several. */
            details: string[];
            id: string;
            kind: components["schemas"]["ConcernKind"];
            /** @description The last leaves the score as it is. */
            remedies: components["schemas"]["Remedy"][];
            /**
             * Format: int32
             * @description The round that it is about.
             */
            round: number;
            sentence: string;
            /** @description `sentence` and `details` together, a line each. */
            text: string;
        };
        /** @enum {string} */
        Role: "captain_red" | "captain_blue" | "captain_green" | "captain_yellow" | "captain_orange" | "captain_purple" | "referee" | "scorekeeper" | "scoreboard" | "leader";
        RollCall: {
            /** @description Everyone must come in now. Otherwise it is a calm head count. */
            alarm: boolean;
            expected: number;
            present: number;
        };
        /** @description The current round on the field. A game on the floor has the default, with the rulebook's figures as its plan. */
        RoundView: {
            clock: components["schemas"]["Clock"];
            ending?: components["schemas"]["Ending"] | null;
            /** @description The flag or capture that stopped the clock has been undone or struck off, and no other stands. */
            ending_undone: boolean;
            /** @description The server learned of this phase well after it began, so its whistle is not to be sounded. */
            heard_late: boolean;
            /** @description Losers keep their cards, and are prisoners until they are freed. */
            jail?: boolean;
            /** @description Losers keep their cards, and hand over a life. */
            lives?: boolean;
            plan: components["schemas"]["PlanView"];
            /**
             * Format: int64
             * @description When time ran out, on the game's own clock. A pause that a phone still holds can take that back.
             */
            ran_out_at_ms?: number | null;
            /** @description How often this round has been reopened. */
            reopenings: number;
            unlocked: components["schemas"]["CardId"][];
        };
        Rulebook: {
            cards: components["schemas"]["Card"][];
            dealing: components["schemas"]["Dealing"];
            duels: components["schemas"]["Exception"][];
            /** @description The flag counts only once it is brought home. */
            flag_carried?: boolean;
            /** @description Otherwise a flag scores, and play goes on. */
            flag_ends_round?: boolean;
            /**
             * Format: int64
             * @description `None` means that there is no flag to find.
             */
            flag_points?: number | null;
            flag_wins: boolean;
            /**
             * Format: int32
             * @description How many each team has.
             */
            flags?: number;
            name: string;
            on_loss?: components["schemas"]["OnLoss"];
            /** Format: int32 */
            round_minutes: number;
            /** Format: int32 */
            rounds: number;
            swaps: boolean;
            tie: components["schemas"]["Tie"];
            winner: components["schemas"]["Winner"];
        };
        /** @enum {string} */
        Ruling: "tagger_wins" | "tagged_wins" | "both_lose" | "walk_away" | "cannot_tag" | "referee_decides";
        ScoreboardView: components["schemas"]["Common"] & {
            feed: components["schemas"]["Captured"][];
            slide?: components["schemas"]["Slide"] | null;
        };
        Seen: {
            card?: components["schemas"]["CardId"] | null;
            team: components["schemas"]["Team"];
        };
        /** @description What the leader has put on the scoreboard. */
        Showing: {
            screen: components["schemas"]["Programme"];
            /** Format: int32 */
            step: number;
        };
        Slide: (components["schemas"]["LineUp"] & {
            /** @enum {string} */
            kind: "teams";
        }) | (components["schemas"]["Topic"] & {
            /** @enum {string} */
            kind: "topic";
        }) | {
            cards: components["schemas"]["Face"][];
            /** @description What the scoreboard writes over it. */
            heading: string;
            /** @enum {string} */
            kind: "ladder";
            note: string;
            title: string;
        } | {
            cards: components["schemas"]["Face"][];
            heading: string;
            /** @enum {string} */
            kind: "cards";
            title: string;
        } | {
            answer?: components["schemas"]["Solution"] | null;
            /** @enum {string} */
            kind: "quiz";
            tagged: components["schemas"]["Face"];
            tagger: components["schemas"]["Face"];
            verb: string;
        } | {
            ended_by?: components["schemas"]["EndedBy"] | null;
            ending?: components["schemas"]["Ending"] | null;
            ending_undone: boolean;
            /** @enum {string} */
            kind: "ended";
            /** Format: int32 */
            round: number;
        } | {
            cards: components["schemas"]["Taken"][];
            estimate: boolean;
            /** @enum {string} */
            kind: "haul";
            /** Format: int64 */
            points: number;
            /** Format: int32 */
            taken: number;
            team: components["schemas"]["Team"];
        } | {
            extras: components["schemas"]["ByTeam_Vec_Extra"];
            /** @enum {string} */
            kind: "extras";
        } | {
            estimate: components["schemas"]["ByTeam_bool"];
            /** @enum {string} */
            kind: "totals";
            points: components["schemas"]["ByTeam_i64"];
            /** Format: int32 */
            round: number;
            /** @description With this round, even before it is confirmed. */
            rounds_won: components["schemas"]["ByTeam_usize"];
            rounds_won_estimate: boolean;
            totals: components["schemas"]["ByTeam_i64"];
            totals_estimate: components["schemas"]["ByTeam_bool"];
            winner: components["schemas"]["Victor"];
            winner_estimate: boolean;
        } | (components["schemas"]["Race"] & {
            /** @enum {string} */
            kind: "race";
        }) | {
            /** @enum {string} */
            kind: "drumroll";
        } | {
            /** @enum {string} */
            kind: "winner";
            rounds_won: components["schemas"]["ByTeam_usize"];
            totals: components["schemas"]["ByTeam_i64"];
            totals_estimate: components["schemas"]["ByTeam_bool"];
        } | (components["schemas"]["Chart"] & {
            /** @enum {string} */
            kind: "chart";
        }) | {
            awards: components["schemas"]["Award"][];
            /** @enum {string} */
            kind: "awards";
        };
        Solution: {
            outcome: components["schemas"]["Outcome"];
            text: string;
        };
        Square: string;
        /** @description The default, with no scores and an empty table, is what is sent while scores are hidden. */
        Standings: {
            scores?: components["schemas"]["ByTeam_Score"] | null;
            table: components["schemas"]["TableRow"][];
        };
        /** @enum {string} */
        Status: "playing" | "sitting_out" | "captain" | "gone_home" | "removed";
        Succeeded: components["schemas"]["Acceptance"] & {
            /** Format: int32 */
            status: number;
        };
        Summary: {
            /**
             * Format: int64
             * @description As in a view.
             */
            erased_seq?: number;
            language?: components["schemas"]["Language"];
            /** @description How many of them have a name, and so would come along to a new game. Null if the game cannot be opened. */
            named_players?: number | null;
            phase: components["schemas"]["Phase"];
            players: number;
            /** Format: int32 */
            round: number;
            /** Format: int32 */
            rounds: number;
            winner?: components["schemas"]["Victor"] | null;
            winner_colour?: components["schemas"]["Colour"] | null;
            /** @description The winner depends on a round whose cards nobody counted. */
            winner_estimate?: boolean;
        };
        TableRow: {
            /** @description Who wins it if the score stands. */
            ahead: components["schemas"]["Victor"];
            ended_by?: components["schemas"]["EndedBy"] | null;
            /** @description Whether each team's points are an estimate. Only a count changes that, and confirming does not. */
            estimate: components["schemas"]["ByTeam_bool"];
            outright?: components["schemas"]["Team"] | null;
            points: components["schemas"]["ByTeam_i64"];
            /** Format: int32 */
            round: number;
            winner?: components["schemas"]["Victor"] | null;
        };
        Taken: components["schemas"]["Face"] & {
            /** Format: int32 */
            count: number;
        };
        /**
         * @description A team's fixed id, whatever it is called and whichever colour it wears.
         * @enum {string}
         */
        Team: "red" | "blue" | "green" | "yellow" | "orange" | "purple";
        TeamView: {
            base_phone?: components["schemas"]["DeviceId"] | null;
            /** @description Its captain says that it has taken a flag, and no official has answered. */
            claims_flag: boolean;
            jail?: components["schemas"]["Jail"] | null;
            /** @description The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own. */
            pile: {
                [key: string]: number;
            };
            players: components["schemas"]["PlayerView"][];
            pool: {
                [key: string]: number;
            };
            /** @description Its flag is hidden and checked. */
            ready: boolean;
            /** @description No other base's losses score for it, so the cards that this team hands in are its only live score. */
            scores_by_pile?: boolean;
            stopped_tracking?: components["schemas"]["CommandId"] | null;
        };
        /** @description The teams that play in a game. They are always the first few, so in JSON this is their number. */
        Teams: number;
        /** @enum {string} */
        Tie: "both_lose" | "walk_away" | "referee_decides";
        TitledSlide: {
            late_card?: components["schemas"]["CardId"] | null;
            slide: components["schemas"]["Slide"];
            title: string;
        };
        Topic: {
            icon: string;
            lines: string[];
            title: string;
        };
        Trace: {
            confirmed: boolean;
            /** @description What was tapped after the round was confirmed, and has not been accepted into it. */
            late: components["schemas"]["ReportLine"][];
            /** @description Newest first. */
            reports: components["schemas"]["ReportLine"][];
            /** Format: int32 */
            round: number;
            totals: components["schemas"]["ByTeam_Total"];
        };
        Turn: {
            /**
             * Format: int32
             * @description How many cards leave the pile.
             */
            count: number;
            face?: components["schemas"]["Face"] | null;
            /** Format: int64 */
            points: number;
            team: components["schemas"]["Team"];
            what: components["schemas"]["Turned"];
        };
        /**
         * @description In the order in which they come.
         * @enum {string}
         */
        Turned: "cards" | "adjustment" | "prize" | "flag";
        Typed: {
            code: string;
        };
        /** @description When a late card is released. */
        Unlock: {
            /** Format: int32 */
            last_minutes: number;
            rounds: number[];
        };
        /** @enum {string} */
        Use: "nothing" | "name" | "first_name" | "last_name" | "team" | "team_list";
        /** @enum {string} */
        Victor: "red" | "blue" | "green" | "yellow" | "orange" | "purple" | "draw";
        View: components["schemas"]["ScoreboardView"] | components["schemas"]["CaptainView"] | components["schemas"]["RefereeView"] | components["schemas"]["OfficialView"];
        /** @description Which flag a team took. */
        WhichFlag: {
            from?: components["schemas"]["Team"] | null;
            /**
             * Format: int32
             * @description Which of theirs. Left out, it is the first.
             */
            number?: number | null;
        };
        /** @enum {string} */
        Why: "capture" | "no_move" | "resignation" | "agreed";
        /** @enum {string} */
        Winner: "points" | "rounds_won";
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    demo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemoOrder"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Created"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Games"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Order"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Created"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    choose_address: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenAddress"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invites"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    briefings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Briefings"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    command: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Posted"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acceptance"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    batch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Batch"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchAnswers"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    devices: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Devices"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    invites: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invites"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    replace_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                role: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    kit: {
        parameters: {
            query?: {
                /** @description Of the cards. If left out, it goes by the size of the deck. */
                size?: "large" | "small";
                /** @description For printing on both sides: each sheet of cards is followed by its backs, and each other part by a blank page. */
                backs?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    listing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Listed"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    live: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    results: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    results_xlsx: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    preview_roster: {
        parameters: {
            query?: {
                /**
                 * @description `auto`, or a use for each column. Only with this does the answer describe the columns, unused ones included, and the
                 *     groups.
                 */
                columns?: string;
                /** @description A topic and the place of a choice for each question answered, as in `sheet:1,column:0`. */
                answers?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": unknown;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    trace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                round: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trace"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    rulebook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Book"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    rulebook_toml: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/toml": string;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    preview_rulebook: {
        parameters: {
            query?: {
                /** @description Players a side to fit the deck to. */
                fit?: number;
                /** @description Word any faults for the settings form, and not for someone who edits the file. */
                form?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rulebook"];
                "application/toml": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Book"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    view: {
        parameters: {
            query?: {
                device?: components["schemas"]["DeviceId"];
                waiting?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["View"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    import: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Export"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Created"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    join: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Typed"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Joined"];
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    document: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal or a fault */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
}
