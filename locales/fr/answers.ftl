verdict-sentence = { $verdict }.

refusal-id-reused = Une autre commande a déjà cet identifiant. Renvoie-la avec un nouveau.
refusal-withdrawn = Cela a été annulé.
refusal-not-in-set-up-yet = La manche { $round } n’est pas encore préparée.
refusal-kept-for-unplanned-round = La manche { $round } n’est pas prévue. Ceci est conservé, et comptera si le meneur ajoute cette manche.
refusal-round-not-started = Ce n’est pas possible pour l’instant, car la manche { $round } n’a pas commencé.
refusal-round-running = Ce n’est pas possible pour l’instant, car la manche { $round } est en cours.
refusal-round-paused = Ce n’est pas possible pour l’instant, car la manche { $round } est en pause.
refusal-round-over = Ce n’est pas possible pour l’instant, car la manche { $round } est finie et n’a pas encore été validée.
refusal-game-finished = Ce n’est plus possible, car la partie est finie.
refusal-everyone-called-in = C’est le rassemblement. Personne ne bouge avant que le meneur termine l’appel.
refusal-whistle-contradicted = Deux appareils du meneur ont fait des choses incompatibles, et une action est restée sans effet. Vérifie le chrono et la manche.
refusal-exchange-in-play = Deux joueurs ne peuvent échanger leurs cartes qu’avant le départ.
refusal-roll-call-over = L’appel est terminé.
refusal-floor-takes-no-reports = Le jeu au sol se joue par coups, sans saisies.
refusal-floor-has-no-clock = Le jeu au sol n’a pas de chrono.
refusal-only-on-floor = C’est réservé au jeu au sol, et ici on joue sur le terrain.
refusal-too-many-reports = Cette manche compte { $most } saisies : il n’y a plus de place pour les tiennes.
refusal-too-many-rounds = Une partie compte au plus { $most } manches. Crée une nouvelle partie.
refusal-too-many-players = Une partie accueille au plus { $most } joueurs. Répartis le groupe en deux parties.
refusal-too-many-whistles = Le chrono de cette manche a été modifié { $most } fois. Tu ne peux plus que la terminer.
refusal-too-many-moves = Cette partie en est à { $most } coups. Déclare le match nul, ou abandonne.
refusal-game-full = Cette partie est pleine. Crée une autre partie avec les mêmes joueurs.
refusal-duplicate-player = Deux joueurs auraient le même identifiant. Donne à chacun le sien.
refusal-colour-taken = Une autre équipe a déjà cette couleur. Choisis-en une autre.
refusal-too-many-flags =
    { $most ->
        [one] Une équipe ne peut prendre qu’un drapeau.
       *[other] Une équipe peut prendre { $most } drapeaux au plus.
    }
refusal-own-flag = Une équipe ne peut pas prendre son propre drapeau.
refusal-out-of-lives = Ce joueur n’a plus de vies et attend la prochaine manche.
refusal-no-such-flag =
    { $most ->
        [one] Chaque équipe n’a qu’un drapeau.
       *[other] Les drapeaux sont numérotés de 1 à { $most }.
    }
refusal-whose-flag = Indique à quelle équipe était le drapeau.
refusal-unknown-team = Cette équipe ne fait pas partie de ce jeu.
refusal-teams-fixed = Le nombre d’équipes ne peut plus changer une fois la première manche commencée.
refusal-needs-two-teams = Le jeu au sol et les jeux avec une prison se jouent à deux équipes exactement.
refusal-team-name-taken = Une autre équipe a déjà ce nom. Choisis-en un autre.
refusal-played-since = On a joué depuis. Modifie les joueurs un par un dans « Équipes ».
refusal-shuffled-since = Les équipes ont été remélangées depuis. Annule d’abord ce mélange.
refusal-no-roster-change = Seuls l’ajout de joueurs et le mélange des équipes s’annulent ainsi.
refusal-unknown-player = Ce joueur n’est pas sur la liste. Ajoute-le d’abord.
refusal-unknown-card = Cette carte n’existe pas dans cette partie. Choisis-en une du paquet.
refusal-not-on-team = Ce joueur est dans l’autre équipe. Vérifie la liste.
refusal-not-playing = Ce joueur n’est pas en jeu. Le meneur peut le faire revenir.
refusal-base-taken-over = Un autre téléphone a repris ce camp, donc cela ne compte pas.
refusal-same-team = On ne touche pas un coéquipier. Choisis un joueur de chaque équipe.
refusal-cannot-tag =
    { $card_kind ->
        [card] On ne peut pas attaquer avec { $card_definite }. Chacun garde sa carte.
       *[other] On ne peut pas attaquer avec la carte { $card }. Chacun garde sa carte.
    }
refusal-outcome-needed = Ces cartes sont à égalité. L’arbitre dit qui gagne.
refusal-no-swaps = Ces règles interdisent les échanges pendant une manche.
refusal-never-swapped =
    { $card_kind ->
        [card] On n’échange jamais { $card_definite }. Si cette carte a été prise, note-la comme perdue.
       *[other] La carte { $card } ne s’échange jamais. Si elle a été prise, note-la comme perdue.
    }
refusal-pool-empty =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Il ne reste aucun { $card } à distribuer. Choisis une autre carte.
                [feminine] Il ne reste aucune { $card } à distribuer. Choisis une autre carte.
               *[unknown] Il ne reste aucune carte { $card } à distribuer. Choisis une autre carte.
            }
       *[other] Il ne reste aucune carte { $card } à distribuer. Choisis une autre carte.
    }
refusal-card-locked =
    { $card_kind ->
        [card] Il était trop tôt pour jouer { $card_definite }. Attends les trois coups de sifflet.
       *[other] Il était trop tôt pour jouer la carte { $card }. Attends les trois coups de sifflet.
    }
refusal-no-card = Ce joueur n’a pas de carte. Donne-lui-en une.
refusal-no-flag = Ces règles n’ont pas de drapeau à trouver.
refusal-no-jail = Cette partie n’a pas de prison, donc personne à libérer.
refusal-not-in-jail = Aucun prisonnier ne correspond, donc personne n’a été libéré.
refusal-before-the-start = La manche n’avait pas commencé. Attends le coup de sifflet.
refusal-too-many-of-card = { $counted } × { $card }, c’est trop : un paquet en a { $most }. Recompte.
refusal-too-many-cards = Un paquet n’a pas autant de cartes. Recompte.
refusal-ranks-needed = Ces cartes n’ont pas toutes la même valeur. Compte-les par grade.
refusal-round-closed = La manche { $round } était déjà close.
refusal-kept-as-late = La manche { $round } était déjà validée. Le marqueur a reçu ta saisie, et peut encore la compter.
refusal-only-adjustable = La manche { $round } est validée. Recompte-la, ou corrige son score.
refusal-nothing-to-undo = La saisie à annuler n’existe pas.
refusal-nothing-to-restore = Aucune saisie annulée ou refusée n’a cet identifiant.
refusal-no-such-tag = Cette touche n’existe pas dans cette manche.
refusal-still-ended = Le drapeau ou la prise qui a mis fin à la manche compte toujours. Annule d’abord cette saisie.
refusal-score-changed = Le score vient de changer. Vérifie-le, puis valide.
refusal-rules-changed = Les règles ont été modifiées sur un autre appareil. Relis-les, puis enregistre.
refusal-wrong-army-size = Le jeu au sol demande { $needed } pièces par équipe, sans carte surprise, et ces règles en ont { $size }.
refusal-ties-unsettled = Au sol, les règles doivent trancher les égalités. Choisis « Les deux perdent » ou « Match nul ».
refusal-set-up-misshapen = Un placement, c’est 4 rangées de 10 pièces.
refusal-set-up-has-stranger = Ce placement contient une pièce qui n’est pas dans ce jeu.
refusal-no-piece = Il n’y a pas de pièce en { $square }.
refusal-other-sides-piece = La pièce en { $square } est à l’adversaire.
refusal-cannot-move =
    { $card_kind ->
        [card] On ne peut pas déplacer { $card_definite }.
       *[other] On ne peut pas déplacer la pièce { $card }.
    }
refusal-must-leave-square = Une pièce doit quitter sa case.
refusal-not-straight = Les pièces vont en ligne droite, jamais en diagonale.
refusal-one-square-only =
    { $card_kind ->
        [card] On déplace { $card_definite } d’une seule case à la fois.
       *[other] On déplace la pièce { $card } d’une seule case à la fois.
    }
refusal-cannot-jump =
    { $card_kind ->
        [card] On ne peut pas sauter par-dessus { $square } avec { $card_definite }.
       *[other] On ne peut pas sauter par-dessus { $square } avec la pièce { $card }.
    }
refusal-lake = Il y a un lac en { $square }.
refusal-own-side = Une pièce de la même équipe est en { $square }.
refusal-cannot-attack =
    { $card_kind ->
        [card] On ne peut pas attaquer avec { $card_definite }.
       *[other] On ne peut pas attaquer avec la pièce { $card }.
    }
refusal-board-changed = Le plateau a changé depuis le choix de ce coup. Regarde à nouveau.
refusal-nothing-to-take-back = Il n’y a aucun coup à reprendre.
refusal-armies-shown = Les deux armées sont dévoilées, le résultat est donc acquis. Lance une autre partie.
refusal-not-your-turn =
    { $team_kind ->
        [colour] C’est au tour de l’équipe { $team_adjective }.
       *[other] C’est au tour de l’équipe { $team }.
    }
refusal-not-ready =
    { $can_be_forced ->
        [yes] { $reasons } Attends, ou lance quand même.
       *[no] { $reasons }
    }
refusal-set-up-miscounted = Ce placement contient { $miscounts }.
refusal-miscount = { $placed } × { $card } au lieu de { $needed }

form-out-of-range = `{ $field }` doit être entre { $least } et { $most }.
form-age-needs-round = `age_ms` demande `round`, la manche où le bouton a été pressé.
form-too-many-lines = Une diapo contient au plus { $most } lignes. Regroupe ou retire des lignes.
form-needs-device = `{ $kind }` demande `device`.

export-foreign = Ce n’est pas une partie exportée de Human Stratego.
export-too-new = Cette partie vient d’un Human Stratego plus récent. Mets celui-ci à jour.
export-too-large = Ce fichier est abîmé : un nombre ou un texte y est trop grand.
export-excess = { $of ->
    [rounds] Ce fichier a trop de manches pour une partie.
    [players] Ce fichier a trop de joueurs pour une partie.
    [reports] Ce fichier a trop de saisies pour une manche.
    [whistles] Ce fichier a trop de coups de sifflet pour une manche.
    [moves] Ce fichier a trop de coups pour une partie.
   *[history] Ce fichier a un historique trop long pour une partie.
}
export-no-game = Ce fichier est abîmé : son historique ne forme pas une partie.
export-unreadable = Ce fichier est abîmé : { $detail }.
