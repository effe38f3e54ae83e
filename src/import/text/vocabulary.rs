//! What the words of headings, labels and notes mean, in English, Dutch, German, French and Spanish. The words for "name"
//! and "team" are known in a few more languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cell::without_remarks;

/// Declares each sense together with its words, which are in lower case and without accents.
macro_rules! senses {
    ($($(#[$doc:meta])* $sense:ident: $words:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Sense { $($(#[$doc])* $sense),* }
        const WORDS: &[(Sense, &str)] = &[$((Sense::$sense, $words)),*];
    };
}

senses! {
    Name: "name names fullname playername childname naam namen kindnaam kindername kindesname elternname nom noms \
        nombre nombres nome navn namn",
    FirstName: "firstname givenname forename fname vorname vornamen rufname prenom prenoms voornaam voornamen roepnaam \
        fornavn fornamn imie jmeno etunimi prenume имя",
    /// Or a part of one, such as the Dutch "van der".
    LastName: "lastname surname familyname lname nachname familienname achternaam familienaam apellido apellidos \
        cognome sobrenome etternavn efternavn efternamn nazwisko prijmeni sukunimi фамилия tussenvoegsel \
        tussenvoegsels tussenv tv voorvoegsel particle particule infix namenszusatz",
    /// Means a first name only beside "name", or alone.
    First: "first given christian pila",
    Last: "last family famille",
    Child: "child childs children childrens childname kid kids player players playername student students pupil pupils \
        participant participants attendee attendees camper campers scout scouts cub cubs youth young teen teens \
        teenager son daughter boys girls sibling siblings kind kindes kinder kindername kindesname spieler teilnehmer \
        teilnehmerin teilnehmers teilnehmende schuler sohn tochter jungen madchen geschwister geschwisterkind kinderen \
        kindnaam speler spelers deelnemer deelnemers leerling jeugdlid jeugdleden zoon dochter jongens meisjes enfant \
        enfants joueur joueurs eleve jeune jeunes fils fille garcons filles nino nina ninos ninas hijo hija hijos \
        alumno alumna alumnos jugador jugadores participante participantes menor",
    /// Alone on a line, it is more likely someone's name than a label.
    AlsoName: "scout son nino nina young kind parent mere pere kin ren chefs coach side lag mum mom dad den pack six \
        nest stamm klas",
    /// Of any age.
    Person: "member members person people who lid leden mitglied mitglieder membre membres miembro socio",
    /// An adult who helps.
    Staff: "adult adults leader leaders staff helper helpers volunteer volunteers teacher coach chaperone chaperones \
        leiding leider leiders begeleider begeleiders volwassene volwassenen vrijwilligers erwachsene erwachsener \
        leiter leitung betreuer helfer adulte adultes animateur animateurs chefs encadrants adulto adultos monitor \
        monitores leiterin betreuerin animatrice monitora",
    /// An adult who signs a child up.
    Parent: "parent parents guardian guardians carer caregiver mother father mum mom dad contact emergency buyer \
        purchaser booker kin doctor ouder ouders verzorger verzorgers moeder vader contactpersoon eltern elternteil \
        elternteils elternname mutter vater erziehungsberechtigte erziehungsberechtigter erziehungsberechtigten \
        sorgeberechtigte ansprechpartner mere pere responsable tuteur representant padre padres madre tutor tutora",
    You: "your uw jouw je ihr dein votre ton tu su",
    /// One more of the same: "second", "sibling", or "girls" beside "boys".
    Further: "girls meisjes madchen filles ninas boys jongens jungen garcons second third fourth 2nd 3rd 4th another \
        additional other sibling siblings tweede derde zweites zweiten drittes dritten weiteres geschwister \
        geschwisterkind deuxieme troisieme 2e 3e 2eme autre segundo segunda tercer otro 2o",
    Plural: "names children childrens kids ren namen kinderen kinder noms prenoms enfants nombres hijos ninos",
    And: "and en und et y",
    Team: "team teams teamname side mannschaft equipe equipo squadra ploeg lag druzyna",
    Colour: "colour color kleur farbe couleur",
    Group: "group troop patrol den unit pack six section class cabin tent groep speltak patrouille nest klas gruppe \
        sippe stamm meute trupp klasse groupe troupe unite sizaine classe grupo patrulla tropa clase oddil",
    Year: "year grade",
    Age: "age leeftijd alter edad aged",
    /// What a form asks for besides names.
    Detail: "email mail phone mobile tel number id grade year timestamp date time modified birthdate dob birth \
        allergies allergy diet medical notes comments gender address town city school church household user username \
        file sheet table worksheet event nickname middle prefix suffix shirt tshirt size favourite favorite signature \
        telefoon adres geboortedatum woonplaats opmerkingen tijdstempel datum maat telefon adresse geburtsdatum schule \
        ort zeitstempel telephone courriel naissance ecole horodateur taille telefono correo fecha colegio talla \
        status type role ticket category payment rol soort rolle art statut categorie estado tipo paid photo photos \
        consent permission vegetarian relationship betaald foto toestemming wohnort geschlecht bezahlt fotos allergien \
        paye autorisation sexe pagado alergias genero",
    Coming: "coming come attending attend playing play going confirmed make komt komen aanwezig aangemeld kommt kommen \
        dabei teilnahme zusagen vient viennent present presents inscrits viene vienen asiste confirmados rsvp \
        attendance mee teil anwesend participe presence asistira asistencia vendra",
    DroppedOut: "dropped drop dropout dropouts out refunded cancelled canceled cancellations withdrawn withdrew \
        declined inactive absent apologies afgemeld afmeldingen geannuleerd afwezig terugbetaald abgemeldet abgesagt \
        absagen storniert erstattet annule annules rembourse absents desistement desistements cancelado cancelados \
        reembolsado bajas",
    Waiting: "waiting wait waitlist waitlisted reserve reserves standby wachtlijst reservelijst warteliste nachrucker \
        attente remplacants espera reservas suplentes",
    /// With what spreadsheets write for it in each language.
    Yes: "yes y x true 1 ja j waar wahr oui vrai si verdadero",
    No: "no not false cannot cant t nee niet nein nicht non pas n 0 onwaar falsch faux falso",
    /// Typed where there is no name to give.
    Nobody: "no none nil na tbc tbd yes true false nee geen nvt nein keins keine non aucun ninguno",
    Title: "roster register evening sign signup sheet table stratego attendance total totals count date points average \
        exported printed generated updated liste lijst lista tabel tabelle tableau tabla totaal gesamt summe",
    /// In a title, but also someone's name.
    TitleOrName: "list night page club up monday tuesday wednesday thursday friday saturday sunday vrijdag zaterdag \
        freitag samstag vendredi samedi viernes sabado seite pagina",
    /// In sentences, and not in names.
    Prose: "the to you your we at is are for please bring with thanks see add if het een voor neem graag jullie bitte \
        ist fur mit wir pour vous avec merci une para con gracias por have here can cannot zijn sind sont",
    Greeting: "hi hello hey dear hoi hallo beste liebe lieber moin bonjour bonsoir salut chere hola buenas buenos \
        querido querida estimado estimada guten sehr",
    Farewell: "thanks thank regards cheers wishes sincerely groet groeten groetjes bedankt gruß gruße grusse danke lg \
        vg mfg cordialement amicalement merci bientot saludo saludos gracias abrazo atentamente",
    Filler: "s a o l d e in it can be they what is the of full please enter which are you on required optional legal \
        van het volledige des der ihres du de del complet completo 1st eerste erstes ersten premier primer preferred \
        1er von sur nimmt doet",
    Red: "red reds rot rote rouge rouges rojo rood rosso vermelho rod rød czerwoni",
    Blue: "blue blues blau blaue bleu bleus azul blauw blu bla niebiescy",
}

/// Each word's senses, a bit for each.
static SENSES: LazyLock<HashMap<&str, u64>> = LazyLock::new(|| {
    let mut senses = HashMap::new();
    for (sense, words) in WORDS {
        words.split_whitespace().for_each(|word| *senses.entry(word).or_default() |= 1 << *sense as u32);
    }
    senses
});

/// In lower case and without accents.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Word {
    pub text: String,
    senses: u64,
}

impl Word {
    pub fn means(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.senses & (1 << sense as u32) != 0)
    }

    pub fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Words(pub Vec<Word>);

impl Words {
    /// "first_name" is two words, and so is "Child2". "FirstName" is one.
    pub fn of(text: &str) -> Words {
        let text = text.replace('&', " and ");
        let plain = text.nfkd().filter(|c| !is_combining_mark(*c)).collect::<String>().to_lowercase();
        let parts = plain.split(|c: char| !c.is_alphanumeric()).flat_map(|word| {
            let (letters, digits) = word.split_at(word.trim_end_matches(|c: char| c.is_ascii_digit()).len());
            [letters, digits]
        });
        let word = |text: &str| Word { text: text.into(), senses: SENSES.get(text).copied().unwrap_or(0) };
        Words(parts.filter(|text| !text.is_empty()).map(word).collect())
    }

    pub fn without_remarks(text: &str) -> Words {
        Words::of(&without_remarks(text))
    }

    pub fn any(&self, senses: &[Sense]) -> bool {
        self.0.iter().any(|word| word.means(senses))
    }

    /// There are words, and each has one of these senses or is a number or a filler.
    pub fn only(&self, senses: &[Sense]) -> bool {
        self.any(senses)
            && self.0.iter().all(|word| word.means(senses) || word.means(&[Sense::Filler]) || word.is_number())
    }

    pub fn are_all_known(&self) -> bool {
        self.0.iter().all(|word| word.senses != 0 || word.is_number())
    }
}
