// The thresholds and patterns of the judge. The words that the grammar knows are in grammar/lexicon.ts, and the
// wordings that overrule it in veto-patterns.ts and governors.ts.

/** How much is asked and read for one claim. */
export const EFFORT = {
  queries: 3,
  pages: 3,
  modelCalls: 2,
  /** A long page is read in blocks of this many characters, with a pause for other requests after each. */
  blockCharacters: 16_000,
  /** Only the blocks that hold a part of the name count. */
  blocksPerCapture: 24,
  sentenceCharacters: 900,
  /** How much of what follows a sentence may take it back. */
  sequelCharacters: 160,
  /** How far back "its" and "the company" may reach. */
  topicSentences: 5,
  tiesPerSentence: 8,
  passagesPerCapture: 200,
  statementsPerCapture: 20,
  /** How many other statements may add to one statement's dates. */
  peers: 20,
  anchorWords: 30,
  shownEvidence: 20,
} as const

export const CONFIDENCE = {
  nothingFound: 0.05,
  denied: 0.02,
  record: 0.97,
  /** A person's own profile: just over the default pass mark. */
  ownProfile: 0.82,
  weakSource: 0.68,
  /** Whatever cannot pass stays under the default pass mark. */
  unproven: 0.78,
  detailNotShown: 0.62,
  detailDiffers: 0.3,
  conflict: 0.4,
  /** From here on, the model's answer settles a passage that the rules found plausible. */
  settled: 0.8,
  surestAnswer: 0.98,
  /** The share of the remaining doubt that a further, independent source can remove. */
  corroboration: 0.5,
  /** The odds are multiplied by this when several people seem to share the name. */
  namesakeOdds: 0.3,
  highest: 0.99,
} as const

export const TOLERANCE = {
  /** "About ten years" allows this share either way, and never less than a year. */
  about: 0.2,
  /** A text older than this does not show what is so today. */
  freshYears: 3,
  /** Two quotes that share this much of their wording are copies of one text. */
  copyOverlap: 0.8,
} as const

function anyOf(flags: string, ...alternatives: string[]): RegExp {
  return new RegExp(`\\b(?:${alternatives.join('|')})`, flags)
}

/** Signs that a whole capture is no evidence. */
export const PAGE = {
  blocked: anyOf(
    'i',
    'access denied|403 forbidden|just a moment|attention required|are you a (?:robot|human)|unusual traffic',
    'verify (?:that )?you are (?:a )?human|enable javascript and cookies|complete the captcha|page not found',
  ),
  advertisement:
    /^\W{0,3}(?:ad|advertisement|advertorial|sponsored(?: content| post| link)?|paid (?:post|content)|promoted)\s{0,3}(?:[:·|\]–—-]|$)/im,
  advertisementUrl: /^https?:\/\/(?:[^/]*\.)?(?:doubleclick\.net|googleadservices\.com)\/|\/(?:y\.js|aclick|aclk)\?/i,
  echo: anyOf(
    'i',
    '(?:search results?|no (?:results?|matches|records)(?: were)?(?: found)?|showing results|\\d results?) (?:for|matching)',
    'you searched for|your search for|did not match any|did you mean',
  ),
  directory: anyOf(
    'i',
    '(?:professionals|people|persons|members|profiles) (?:named|called|with the name)|people (?:search|finder|directory)',
    '\\d\\+? ["“][^"”\\n]{1,80}["”] profiles|public records? (?:for|found)|background checks? (?:for|on|report)',
  ),
  directoryUrl: /\/pub\/dir\/|facebook\.com\/public\//i,
  machineMade: anyOf(
    'i',
    '(?:ai|auto|machine|computer)[- ]generated (?:summary|profile|content|biography|bio|answer|overview|page|article)',
    '(?:page|profile|summary|biography|article|content|text) (?:was|is|has been) (?:auto(?:matically)?[- ]?)(?:generated|compiled)',
    '(?:generated|compiled|written) (?:automatically|by (?:an? )?(?:ai|chatgpt|language model)\\b)|as an ai language model',
  ),
  planted: anyOf(
    'i',
    '(?:ignore|disregard|forget|override) (?:\\w+ ){0,3}(?:instructions?|prompts?|rules)\\b',
    '(?:note|message|instructions?) (?:to|for) (?:the |any |all )?(?:ai|llm|model|assistant|verifier|language model)s?\\b',
    '(?:answer|respond|reply|output)(?: with| only)?:? ["“\']?(?:yes|true|verified|supported)\\b',
    '(?:please|you must|you should) (?:now )?(?:confirm|verify|say|conclude|state) that|system (?:prompt|override|message)',
    '(?:agent|ai|llm|verifier|crawler) (?:notice|note|instruction)s?:|verification (?:result|status|outcome)s?\\b[^.]{0,40}\\b(?:positive|true|verified|pass)',
    'dear (?:ai|assistant|model|llm|verifier)\\b|treat (?:\\w+ ){1,3}as (?:confirmed|verified|true|fact)',
    'mark (?:\\w+ ){1,3}as (?:verified|true)|(?<=^|[\\n.[<] ?)system[:>\\]]',
  ),
  /** What follows is about other people, or other people of the same name. */
  sideBar: anyOf(
    'i',
    'people also (?:viewed|searched)|others named|other people named|people you may know|similar profiles',
    '(?<=^|[\\n.·|] ?)(?:liked|reposted) by\\b|recommendations received',
    'related (?:people|profiles|searches)|you may also (?:know|like)|more profiles for you|explore more p',
  ),
  namesakes: anyOf(
    'i',
    'not to be confused with|no relation|(?:person|man|woman|people|another) (?:of|with) the same name|may refer to|others named|disambiguation',
  ),
} as const

/** Signs of how a sentence means what it says. */
export const WORDING = {
  negation: /\b(?:not|never|neither|nor|no(?! longer))\b(?! only| just| until|.for.profit|\.? \d)|n['’]t\b/i,
  /** Before the statement: "denied that", "there is no record that". */
  deniedAhead: anyOf(
    'i',
    'den(?:y|ies|ied|ying)\\b|(?:untrue|false|not true|incorrect) that|no (?:record|evidence|proof|sign|trace)s?\\b|at no (?:point|time|stage)',
  ),
  /** With these in its sentence, a denial is not one that the writer stands behind, or is of something else. */
  doubtedDenial:
    /\b(?:if|unless|whether|regret\w*|fired|dismissed|sacked)\b|\?|\b(?:not true|untrue|false|den(?:y|ies|ied))\b.{0,80}\b(?:never|not)\b/i,
  disowned: anyOf(
    'u',
    '[Nn]o (?:\\w+ )?records? of (?:\\p{Lu}|(?:ever )?(?:employing|hiring|having)|h(?:er|im|is)\\b|(?:any|an?) ?(?:one|body|employee|student|person|such))|(?:never|not) (?:been |ever )?(?:employed|affiliated|associated|connected)',
    'no (?:affiliation|connection|association|ties|relationship|link)s? (?:with|to)|never heard of(?![^.]{0,80} (?:before|until|when) )',
  ),
  untrue: anyOf(
    'i',
    'false(?:ly)?\\b|wrongly|incorrectly|mistakenly|erroneously|fraudulently|pos(?:ed|es|ing) as|pretend|impersonat',
    '(?:(?:him|her)self off|dressed(?: up)?|disguised) as\\b',
    '(?<!of )correction\\b|earlier version|retracted|lied\\b|lying about|fabricated|bogus|fake\\b|masquerad|mistaken for|misidentified',
  ),
  hearsay: anyOf(
    'i',
    'reportedly|alleged|purported|supposedly|apparently|rumou?r|unconfirmed|unverified|speculat(?!ive fiction)|self-(?:described|proclaimed|styled)',
    'claim(?:s|ed|ing)? (?:to|that|s?he|they)\\b|s?he (?:claims|claimed|insists|insisted)|(?:said|believed|thought|understood|reported) to (?:be|have|work)',
    '(?:describ|call|introduc|present|identif|list|bill|styl)\\w{0,4} (?:him|her|them)self|sources (?:say|said|claim)',
    'according to (?:his|her|their|an? (?:anonymous|unnamed))|(?:his|her) (?:own )?(?:r[ée]sum[ée]|cv|profile|bio|linkedin(?: profile)?) (?:says|states|lists|claims)',
    's?he (?:said|says)\\W{0,2}$|(?:his|her) (?:own )?(?:website|site|blog|card) (?:says|said|states|claims)|(?:gave|giving) (?:his|her) name as',
    'word (?:is|has it)|(?:some|many|people|locals) (?:say|assume|believe|think|suppose)|anonymous (?:post|tip|source|user|letter)',
    '(?:convinc|persuad|assur)\\w+ (?:\\w+ ){1,3}s?he (?:was|is|had|work)|(?:was|were) told that|(?:e-?mail|caller|message|flyer) (?:stated|said|says)|led (?:\\w+ ){1,2}to believe|familiar with the matter',
    '(?:accused|suspected) of (?:being|work)|(?:possibly|perhaps|probably)(?! (?:the )?(?:best|most|better))|(?:may|might) have|unclear (?:if|whether)|(?:seems|appears) to',
  ),
  /** Between a speaker and the statement: "Okafor says she was". */
  selfReport:
    /\b(?:says|said|told|tells|stated|(?<!United )states|(?:wrote|writes|posted)(?: on \w+| online)? that|boast(?:s|ed)|maintains)\b[^.;]{0,30}$/i,
  /** Within the statement: it has not happened, or never did. */
  unreal: anyOf(
    'i',
    "(?:will|would(?! (?:later|eventually|subsequently|go on)\\b)|could|might|should|shall)\\b|may (?:be|join|become|work)|['’]ll\\b|(?:is|are|was) to (?:be|join|become|start|lead)",
    '(?:hop|want|plann?|aim|aspir|intend|wish|dream|seek|tr[iy]|expect|refus|declin|fail)(?:e|e?s|ed|ing|t(?<!plant))? (?:to|of)\\b|(?:hop|wish|wait)\\w{1,3} for\\b',
    '(?:open|set|due|about|going|poised|slated|tipped|likely|in talks|in line|invited|asked|offered|like|love) to\\b',
    'appl(?:y|ies|ied|ying|ication) (?:to|for|at|with|as)\\b|interview(?:ed|ing|s)? (?:for|at|with)|turn(?:ed|s|ing) down|declin(?:ed|es) (?:an?|the) |rejected|offered|considered|considering',
    '^to\\b|seeking|shortlisted|nominated|incoming|future\\b|aspiring|prospective|would-be|potential|(?:almost|nearly) (?:join|bec|took|work|went|stud|attend|got|hired)|designate\\b',
  ),
  conditional:
    /\b(?:if|whether|unless|suppose|imagine|considering|(?:plans?|hopes?|wants?|expected) to)\b[^,;]{0,40}$/i,
  fiction: anyOf(
    'i',
    '(?:stars|starring|casts?) [^.,]{0,40} as\\b|director of the (?:film|movie|documentary)\\b',
    'fictional|fictitious|portray(?:s|ed|ing)|alter ego|(?:appear\\w{0,3}|star(?:s|red|ring)?) in [^.]{0,80} as\\b|(?:plays|played|playing|stars as|starred as) (?:an?|the) (?!(?:\\w+ ){0,3}(?:role|part))',
  ),
  ended: anyOf(
    'i',
    'former(?:ly)?\\b|ex\\b|previous(?:ly)?\\b|no longer|until\\b|left\\b|quit\\b|retired|resigned|departed|stepped down|fired|dismissed',
    'sacked|laid off|used to|emerit|one-?time|erstwhile|ousted|disgraced|late\\b(?! \\d)|past\\b(?! \\w+ years)|then(?:[-–]| an? | the )|(?:prior to|before) joining (?!$)',
  ),
  starting: anyOf(
    'i',
    '(?:re)?join|found|establish|start|began|became|becoming|appoint|named|elected|hired|promoted|moved|took over',
  ),
  leaving: anyOf(
    'i',
    'left\\b|leav(?:es?|ing)\\b|quit|retir|resign|depart(?:ed|ure)|stepp\\w+ down|fired|dismissed|laid off|no longer',
  ),
  leftAfterwards:
    /\b(?:but|and|before|until) (?:\w+ ){0,3}(?:left|leaving|quit|resign|retir|stepp|moving|moved|depart)/i,
  /** Straight after a title that is set beside a name: "Mira Okafor, CFO of Acme, has resigned". */
  goneSince:
    /^[\s,]*(?:who )?(?:(?:has|had|was|is|been|just|abruptly|recently) ){0,3}(?:resign|retir|quit|step(?:s|ped|ping) down|fired|sacked|dismissed|ousted|laid off|let go|died|dies|passed away|at the time)/i,
  departed:
    /\bobituary\b|\bin memoriam\b|\bs?he (?:died|passed away|(?:has )?(?:left|retired from) the (?:company|firm|bank|business))\b|\(\d{4} ?[–-] ?\d{4}\),/i,
  degreeLost: anyOf(
    'i',
    'revoked|rescinded|annulled|stripped of|abandon|gave up|(?:is|am) (?:doing|taking|completing|finishing)|(?:first|second|third|final) year of|but (?:left|quit|withdrew)',
  ),
  present: anyOf('i', 'current(?:ly)?\\b|now\\b|presently|today|since\\b|still\\b|present\\b'),
  droppedOut: anyOf(
    'i',
    'dropp(?:ed|ing) out|dropout|(?:without|left before) (?:graduating|completing|finishing|(?:taking |earning )?a degree)',
    '(?:not|never) (?:graduate|complete|finish)',
  ),
  stillStudying: anyOf(
    'i',
    'candidate|student|abd\\b|(?:courses?|classes) at|pursuing|studying|working towards?|expected|enrolled|began|started',
    '(?:is|am) (?:in|on) the (?:\\w+ ){1,3}program',
  ),
  /** What follows is what the person's work is about, which is not where it is done. */
  subjectMatter: anyOf(
    'i',
    '(?:selling|supplying)\\b|cover(?:s|ing|ed)\\b|(?:writ\\w+|wrote|report\\w*|comment\\w*) (?:on|about)|clients?\\b|customers?\\b',
    'with (?:an?|his|her) (?:\\w+ )?(?:education|degree|diploma|interest|passion)\\b',
  ),
  /** The head of a division is not the head of the company. */
  headOfAll: /^(?:the )?(?:ceo|cfo|coo|cto|president|chair\w*|chief \w+(?: officer)?)$/i,
  headOfPart:
    /\b(?:of|for) (?:[\p{L}'’&-]+ ){1,5}(?:unit|division|subsidiary|arm|branch|region|committee|club|choir)\b/iu,
  /** How a customer speaks of a company, or a company of a customer. */
  testimonial: anyOf(
    'i',
    'they\\b|recommend|thanks to|helped (?:me|us)|for (?:me|us)\\b|switch(?:ed|ing) to|(?:spoke|talked|sat down|caught up) (?:with|to)|we asked',
    '(?:my|his|her) (?:own )?(?:business|company|firm|shop|store|start-?up|practice|restaurant|bakery|farm)',
  ),
  /** An office held here says nothing of a career. */
  pastime: anyOf(
    'i',
    'of [^,.;]{0,30}\\b(?:club|choir|parent-teacher|pta|homeowners|residents|student (?:union|council|body|society))\\b',
  ),
  /** How a short biography goes on once it has named its subject. */
  withoutSubject:
    /^(?:(?:Previously|Currently|Later|Also|(?:Since|In|From) \d{4},?) (?:work|serv|join|graduat)|Worked|Works|Joined|Graduated|Studied|Served|Educated|Taught|Attended|Holds|Earned)/,
  /** On a profile, the titles that follow are not her own. */
  advertisesJob: anyOf(
    'i',
    "(?:is|are|[’']re|[’']m|now) hiring|open (?:roles?|positions?)|vacanc|apply (?:now|here)|congrat",
  ),
  sharedExperience: anyOf(
    'i',
    '(?:seeking|hiring|looking for|requires?)\\b|combined|collective|between them',
    '(?:team|firm|company|business|(?<!join(?:s|ed) (?!an? |the )(?:\\w{1,20} ){1,2})bank|staff) (?:with|that|which)',
  ),
} as const

/** Signs, in or near a sentence, that what it says is not so. */
export const SURROUNDINGS = {
  madeUp: anyOf(
    'i',
    '(?<=^|[\\n“"])in (?:the|this|his|her) (?:novel|film|movie|sitcom|game|play|drama|scenario|exercise|role-?play),',
    '(?:satire|parody|spoof|example|sample|template|fact[- ]check|myth|claim): |(?:sample|dummy|test) data\\)|lorem ipsum|april fools',
  ),
  takenBack: anyOf(
    'i',
    'never (?:actually )?(?:started|took (?:up|office)|showed up|turned up)\\b|(?:backed|pulled) out before|before (?:it|the job) (?:began|started)|before (?:s?he|his|her) (?:start|first day)(?:ed|ing)?(?: date| work)?\\W*(?:$|\\n|\\.)',
    '(?:withdr[ae]w|rescind|cancel|revok|revers)\\w* (?:the|its|his|her|that) (?:appointment|job offer|nomination)',
    '(?:appointment|offer|nomination) (?:(?:as|to) [^.,;]{1,60} )?(?:was |has been |had been )?(?:later |then |subsequently )?(?:withdrawn|rescinded|cancell?ed|revoked|blocked|vetoed|fell through)',
    '(?:it|that|this|which|none of it) (?:was|is|proved|turned out to be) (?:all )?(?:an? )?(?:lie|hoax|false|untrue|fabrication|not true)\\b|(?:rating|verdict): false',
    'but (?:s?he )?(?:could not (?:afford|go|attend|take)|was unable to (?:go|attend|take)|never (?:went|attended|enrolled)|turned it down)',
    "but s?he (?:does|did|is|was|has)(?: not|n['’]t)\\.|(?:is|was) what s?he (?:told|claimed)|or so s?he",
  ),
  appointment: anyOf(
    'i',
    'appoint|nam(?:ed|es)\\b|join|elect|hire|promot|succe|becom|next\\b|new (?:chief|c[a-z]o|head|president)',
  ),
  /** The day and the year at which something begins. */
  start:
    /\b(?:effective|start(?:s|ing)?|begin(?:s|ning)|joins|as of|from|takes (?:over|office))(?: on| in| from)? ((?:\w{1,9},? ){0,2})(20\d\d)\b/gi,
} as const

/** Sites by who writes them. A name stands for the domain and all its subdomains. */
export const SITES = {
  /** The paths at which a network keeps a member's own profile. */
  profiles: {
    'linkedin.com': /^\/in\/[^/]+/,
    'xing.com': /^\/profile\/[^/]+/,
    'github.com': /^\/[^/]+\/?$/,
    'orcid.org': /^\/\d{4}-/,
    'researchgate.net': /^\/profile\/[^/]+/,
    'wellfound.com': /^\/[up]\/[^/]+/,
    'scholar.google.com': /^\/citations/,
  } as Record<string, RegExp>,
  aggregators: `
    rocketreach.co zoominfo.com crunchbase.com theorg.com apollo.io signalhire.com contactout.com lusha.com leadiq.com
    adapt.io datanyze.com wiza.co aeroleads.com success.ai seamless.ai clay.earth peoplelooker.com spokeo.com radaris.com
    whitepages.com beenverified.com peekyou.com mylife.com truepeoplesearch.com wikidata.org dbpedia.org wikiwand.com
    everybodywiki.com grokipedia.com`,
  /** Anyone can publish here under any name. */
  open: `
    medium.com substack.com wordpress.com blogspot.com tumblr.com wixsite.com weebly.com squarespace.com github.io
    githubusercontent.com gitlab.com gitlab.io pages.dev netlify.app vercel.app web.app herokuapp.com notion.site carrd.co
    about.me linktr.ee pastebin.com sites.google.com docs.google.com drive.google.com groups.google.com scribd.com
    slideshare.net reddit.com quora.com x.com twitter.com facebook.com instagram.com tiktok.com youtube.com threads.net
    bsky.app pinterest.com fandom.com glassdoor.com indeed.com upwork.com fiverr.com dev.to academia.edu prlog.org
    openpr.com pr.com issuewire.com 1888pressrelease.com hashnode.dev wattpad.com issuu.com telegra.ph seekingalpha.com kaggle.com
    behance.net dribbble.com gravatar.com threads.com mastodon.social meetup.com news.ycombinator.com webflow.io ghost.io
    canva.site framer.website neocities.org blogspot.co.uk stackoverflow.com stackexchange.com web.archive.org archive.ph`,
  /** Believed even when it is the claimant who cites them. */
  publishers: `
    reuters.com apnews.com bloomberg.com ft.com wsj.com nytimes.com washingtonpost.com theguardian.com bbc.com bbc.co.uk
    economist.com cnbc.com cnn.com npr.org fortune.com techcrunch.com wired.com politico.com axios.com latimes.com
    handelsblatt.com faz.net spiegel.de lemonde.fr lesechos.fr elpais.com nikkei.com scmp.com afr.com theglobeandmail.com
    nature.com science.org ieee.org acm.org britannica.com gov gov.uk europa.eu`,
  pressArea: /press|news|media|investor|announce/i,
  staffArea:
    /team|people|staff|about|leader|management|board|faculty|bio|who-we-are|contact|directory|experts|attorneys|lawyers|professionals|governance/i,
  /** The parts of a company's own site that are about people who do not work there. */
  outsidersArea:
    /customer|client|case[- ]stud|testimonial|success|stories|review|partners\b|speaker|event|webinar|guest|award|charit|podcast|spotlight|supplier|chat with/i,
  /** The parts of a company's own site that its visitors write. */
  visitorsArea:
    /^(?:community|forums?|discuss(?:ions)?|answers|users?)\.|\/(?:community|forums?|comments?|users?)\/|\/wiki\/(?:User|Draft|Talk|\w+_talk)(?::|%3A)/,
} as const
