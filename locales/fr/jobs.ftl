job-open = Ton rôle et les règles
job-begin = Aller à ma page
job-back = Revenir à ma page
job-read-rules = Lire les règles du jeu
reading-not-here = Cet appareil n’a pas encore reçu les règles. Elles s’afficheront dès qu’il sera connecté.
rules-change = Modifier les règles

job-captain-title =
    { $team_kind ->
        [colour] Tu es le chef de l’équipe { $team_adjective }
       *[other] Tu es le chef de l’équipe { $team }
    }
job-captain-before =
    { $cardless ->
        [yes] Reste au camp de ton équipe et, avant la manche, montre à chaque enfant son grade secret sur ton téléphone.
       *[no] Reste au camp avec les cartes de ton équipe, et donnes-en une à chaque enfant avant la manche.
    }
job-captain-flag = Ton équipe cache aussi son drapeau, et tu vérifies qu’on peut le voir et l’atteindre.
job-captain-flags = Ton équipe cache aussi ses { $flags } drapeaux, et tu vérifies qu’on peut voir et atteindre chacun.
job-captain-during =
    { $play ->
        [cardless] Quand un enfant revient après un duel perdu, appuie sur son nom et donne-lui un nouveau grade.
        [jail] Garde la prison, note chaque prisonnier qu’on t’amène, et note aussi quand ils sont libérés.
        [drawn] Fais tirer une nouvelle carte au hasard à chaque enfant qui a perdu la sienne, et mets à part les cartes que ton équipe a prises.
       *[cards] Donne une nouvelle carte de ton choix à chaque enfant qui a perdu la sienne, et mets à part les cartes que ton équipe a prises.
    }
job-captain-after =
    { $play ->
        [cardless] Après le coup de sifflet final, rassemble ton équipe. Il n’y a rien à compter.
        [jail] Après le coup de sifflet final, compte tes prisonniers et envoie ce décompte avec ton téléphone.
       *[cards] Après le coup de sifflet final, compte les cartes prises et envoie ce décompte avec ton téléphone.
    }
job-which-way = Comment veux-tu utiliser ton téléphone ?
job-by-pile-note = C’est le plus simple. Tu notes seulement les cartes que ton équipe prend.
job-by-name-note = Tu notes aussi chaque carte que tu donnes, pour savoir qui a quoi.

job-referee-title = Tu es arbitre
job-referee-where = Va là où les enfants jouent, et tranche quand ils ne sont pas d’accord sur une touche.
job-referee-tag =
    { $cardless ->
        [yes] Quand deux enfants viennent te voir pour un duel, appuie sur le nom de celui qui a touché, puis sur l’autre, et annonce qui gagne.
       *[no] Quand tu vois un duel, appuie sur la carte de celui qui a touché, puis sur l’autre, et annonce qui gagne.
    }
job-referee-missed =
    { $cardless ->
        [yes] Ce que tu notes fait le score, alors prends les duels un par un.
       *[no] Ce n’est pas grave si tu en rates, car c’est le décompte après chaque manche qui fait le score.
    }

job-scorekeeper-title = Tu es le marqueur
job-scorekeeper-where = Reste là où ton téléphone ou ton ordinateur a du réseau, et surveille le score.
job-scorekeeper-count =
    { $cardless ->
        [yes] Si on te signale une touche qu’aucun arbitre n’a notée, ajoute-la toi-même.
       *[no] Après chaque manche, vérifie le décompte de chaque chef et accepte-le, ou recompte toi-même.
    }
job-scorekeeper-review = Quand une saisie semble fausse, ta page te pose la question, et tu choisis ce qui s’est vraiment passé.

job-floor-before = Échange les pièces de ton équipe sur ton téléphone jusqu’à ce que leur placement te plaise, puis valide-le.
job-floor-during = À ton tour, appuie sur une pièce puis sur la case où elle va, et le grand écran annonce le coup.
job-floor-after = Cache ton téléphone à l’autre équipe, car on y voit vos grades.
job-floor-official = C’est le programme qui arbitre cette partie, et ta page affiche le plateau.
