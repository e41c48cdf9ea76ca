SET check_function_bodies = false;
CREATE DOMAIN public.assurance AS text
	CONSTRAINT assurance_check CHECK ((VALUE = ANY (ARRAY['name_match'::text, 'reviewed'::text, 'possession'::text])));
CREATE DOMAIN public.confidence AS real
	CONSTRAINT confidence_check CHECK (((VALUE >= (0)::double precision) AND (VALUE <= (1)::double precision)));
CREATE DOMAIN public.digest AS text
	CONSTRAINT digest_check CHECK ((VALUE ~ '^[0-9a-f]{64}$'::text));
CREATE DOMAIN public.figure AS text
	CONSTRAINT figure_check CHECK ((VALUE = ANY (ARRAY['verified'::text, 'unverified'::text, 'assurance'::text, 'culture'::text, 'management'::text, 'compensation'::text, 'growth'::text, 'worklife'::text, 'topic:management'::text, 'topic:compensation'::text, 'topic:benefits'::text, 'topic:culture'::text, 'topic:growth'::text, 'topic:worklife'::text, 'topic:job_security'::text, 'topic:work'::text, 'topic:general'::text])));
CREATE DOMAIN public.method AS text
	CONSTRAINT method_check CHECK ((VALUE = ANY (ARRAY['web_search'::text, 'cited_link'::text, 'document'::text, 'registry'::text, 'email'::text, 'oidc'::text, 'linkedin_oauth'::text, 'multi_signal'::text, 'manual'::text, 'imported'::text])));
CREATE DOMAIN public.public_id AS text
	CONSTRAINT public_id_check CHECK ((VALUE ~ '^[a-z]{3}_[0-9a-f]{32}$'::text));
CREATE DOMAIN public.reason AS text
	CONSTRAINT reason_check CHECK ((VALUE = ANY (ARRAY['anchored'::text, 'anchor_not_found'::text, 'claim_mismatch'::text, 'ambiguous'::text, 'inferred'::text, 'hearsay'::text, 'outdated'::text, 'no_evidence'::text, 'partly_supported'::text, 'contradiction'::text, 'weak_source'::text, 'credential_expired'::text, 'credential_revoked'::text, 'unknown_company'::text, 'unknown_certification'::text, 'not_checkable'::text, 'manual_check'::text, 'suspected_abuse'::text, 'source_unavailable'::text, 'model_unavailable'::text, 'revoked'::text])));
CREATE DOMAIN public.result_type AS text
	CONSTRAINT result_type_check CHECK ((VALUE = ANY (ARRAY['employment'::text, 'certification'::text, 'education'::text, 'career_level'::text, 'years_experience'::text, 'industry'::text, 'language'::text, 'comparison'::text, 'other'::text])));
CREATE DOMAIN public.route AS text
	CONSTRAINT route_check CHECK ((VALUE = ANY (ARRAY['registry'::text, 'structured'::text, 'comparative'::text, 'manual'::text])));
CREATE DOMAIN public.score AS smallint
	CONSTRAINT score_check CHECK (((VALUE >= 1) AND (VALUE <= 5)));
CREATE DOMAIN public.status AS text
	CONSTRAINT status_check CHECK ((VALUE = ANY (ARRAY['verified'::text, 'needs_review'::text, 'not_verified'::text, 'unavailable'::text])));
CREATE DOMAIN public.strength AS text
	CONSTRAINT strength_check CHECK ((VALUE = ANY (ARRAY['weak'::text, 'own_profile'::text, 'independent'::text, 'authoritative'::text, 'first_hand'::text])));
CREATE DOMAIN public.user_id AS text
	CONSTRAINT user_id_check CHECK ((VALUE ~ '^[A-Za-z0-9_.:|-]{1,128}$'::text));
CREATE FUNCTION public.append_proof() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  last proof_log_end;
  next_hash text;
begin
  delete from pending_proofs where id = new.id;
  select * into strict last from proof_log_end for update;
  next_hash := encode(sha256(convert_to(concat_ws(' ',
    'vtf-proof-1', last.position + 1, to_char(new.day, 'YYYY-MM-DD'), new.type, new.route, new.status, new.reason,
    new.confidence, new.head, last.hash), 'utf8')), 'hex');
  insert into proof_log values (
    last.position + 1, new.day, new.type, new.route, new.status, new.reason, new.confidence, new.head, last.hash, next_hash);
  update proof_log_end set position = last.position + 1, hash = next_hash;
  insert into tallies values (new.day, new.route, new.method, new.status, new.reason, 1)
    on conflict (day, route, method, status, reason) do update set count = tallies.count + 1;
  return null;
end $$;
CREATE FUNCTION public.keep_proof_log() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if tg_op = 'DELETE' and exists (select from proof_checkpoints where position >= old.position) then
    return old;
  end if;
  raise exception 'The proof log is append-only, and is pruned only behind a checkpoint.';
end $$;
CREATE TABLE public.api_keys (
    id public.public_id NOT NULL,
    digest public.digest NOT NULL,
    label text NOT NULL,
    scopes text[] NOT NULL,
    created_at date NOT NULL,
    revoked boolean DEFAULT false NOT NULL,
    CONSTRAINT api_keys_label_check CHECK ((length(label) <= 100)),
    CONSTRAINT api_keys_scopes_check CHECK ((scopes <@ ARRAY['verify'::text, 'read'::text, 'rate'::text, 'explain'::text, 'review'::text, 'admin'::text]))
);
CREATE TABLE public.check_results (
    check_id public.public_id NOT NULL,
    "position" smallint NOT NULL,
    claim smallint NOT NULL,
    type public.result_type NOT NULL,
    company_id bigint,
    value text,
    status public.status NOT NULL,
    confidence public.confidence NOT NULL,
    reason public.reason NOT NULL,
    route public.route NOT NULL,
    method public.method NOT NULL,
    assurance public.assurance NOT NULL,
    expires_at date,
    next_steps text[] NOT NULL,
    head public.digest NOT NULL,
    CONSTRAINT check_results_next_steps_check CHECK ((next_steps <@ ARRAY['add_title'::text, 'add_period'::text, 'add_link'::text, 'add_badge_link'::text, 'add_number'::text, 'add_other_name'::text, 'choose_company'::text, 'choose_reading'::text, 'rephrase_claim'::text, 'verify_email'::text, 'check_official_page'::text, 'renew_credential'::text, 'request_review'::text, 'retry_later'::text, 'contact_operator'::text]))
);
CREATE TABLE public.checks (
    id public.public_id NOT NULL,
    user_id public.user_id NOT NULL,
    state text NOT NULL,
    judge text,
    started_at timestamp with time zone NOT NULL,
    CONSTRAINT checks_judge_check CHECK ((judge = ANY (ARRAY['model'::text, 'rules'::text]))),
    CONSTRAINT checks_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);
CREATE TABLE public.claim_values (
    type public.result_type NOT NULL,
    value text NOT NULL,
    CONSTRAINT claim_values_value_check CHECK ((value ~ '^[A-Za-z0-9_-]{1,32}$'::text))
);
CREATE TABLE public.companies (
    id bigint NOT NULL,
    name text NOT NULL,
    aliases text[] DEFAULT '{}'::text[] NOT NULL,
    domains text[] DEFAULT '{}'::text[] NOT NULL,
    industry text,
    size_category text,
    headquarters_country text,
    website_url text,
    posting_count integer,
    ihl_avg_score double precision,
    search_terms integer[] DEFAULT '{}'::integer[] NOT NULL,
    CONSTRAINT companies_id_check CHECK ((id > 0)),
    CONSTRAINT companies_name_check CHECK (((length(name) >= 1) AND (length(name) <= 200))),
    CONSTRAINT companies_posting_count_check CHECK ((posting_count >= 0))
);
ALTER TABLE public.companies ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.companies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.company_merges (
    old_id bigint NOT NULL,
    company_id bigint NOT NULL
);
CREATE TABLE public.company_names (
    digest public.digest NOT NULL,
    company_id bigint NOT NULL,
    is_alias boolean NOT NULL
);
CREATE TABLE public.company_ratings (
    user_id public.user_id NOT NULL,
    company_id bigint NOT NULL,
    overall public.score NOT NULL,
    culture public.score,
    management public.score,
    compensation public.score,
    growth public.score,
    worklife public.score,
    topics text[],
    assurance public.assurance,
    is_verified_rater boolean GENERATED ALWAYS AS ((assurance IS NOT NULL)) STORED NOT NULL,
    is_held boolean NOT NULL,
    rated_on date NOT NULL,
    sequence integer NOT NULL,
    CONSTRAINT company_ratings_topics_check CHECK ((array_to_string(topics, ','::text, '?'::text) ~ '^((management|compensation|benefits|culture|growth|worklife|job_security|work|general):(negative|mixed|positive)(,|$))*$'::text))
);
CREATE TABLE public.email_challenges (
    digest public.digest NOT NULL,
    user_id public.user_id NOT NULL,
    state text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    tries smallint DEFAULT 0 NOT NULL,
    code public.digest,
    masked_mailbox public.digest,
    type public.result_type,
    company_id bigint,
    value text,
    credential_ends_on date,
    idempotency public.digest,
    check_id public.public_id,
    CONSTRAINT email_challenges_check CHECK (((state = 'sent'::text) = (code IS NOT NULL))),
    CONSTRAINT email_challenges_check1 CHECK (((code IS NULL) = (masked_mailbox IS NULL))),
    CONSTRAINT email_challenges_check2 CHECK (((state = 'sending'::text) = (type IS NULL))),
    CONSTRAINT email_challenges_check3 CHECK ((num_nonnulls(company_id, value) = num_nonnulls(type))),
    CONSTRAINT email_challenges_state_check CHECK ((state = ANY (ARRAY['sending'::text, 'sent'::text, 'replaced'::text, 'confirmed'::text]))),
    CONSTRAINT email_challenges_tries_check CHECK (((tries >= 0) AND (tries <= 5))),
    CONSTRAINT email_challenges_type_check CHECK (((type)::text = ANY (ARRAY['employment'::text, 'certification'::text])))
);
CREATE TABLE public.events (
    id public.public_id NOT NULL,
    "position" bigint NOT NULL,
    type text NOT NULL,
    user_id public.user_id,
    sealed_user_id text,
    check_id public.public_id,
    review_id public.public_id,
    claim smallint,
    claim_type public.result_type,
    company_id bigint,
    value text,
    expires_at date,
    cause text,
    reason public.reason,
    decision text,
    created_at timestamp with time zone NOT NULL,
    attempts smallint DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    last_status smallint,
    CONSTRAINT events_cause_check CHECK ((cause = ANY (ARRAY['operator'::text, 'withdrawal'::text, 'evidence'::text]))),
    CONSTRAINT events_check CHECK (((value IS NULL) OR (claim_type IS NOT NULL))),
    CONSTRAINT events_check1 CHECK ((num_nonnulls(user_id, sealed_user_id) = 1)),
    CONSTRAINT events_check2 CHECK (((type = 'user.erased'::text) = (user_id IS NULL))),
    CONSTRAINT events_decision_check CHECK ((decision = ANY (ARRAY['approve'::text, 'reject'::text]))),
    CONSTRAINT events_sealed_user_id_check CHECK ((sealed_user_id ~ '^[A-Za-z0-9_-]{208}$'::text)),
    CONSTRAINT events_type_check CHECK ((type = ANY (ARRAY['verification.completed'::text, 'verification.expiring'::text, 'verification.expired'::text, 'verification.renewed'::text, 'verification.revoked'::text, 'review.opened'::text, 'review.decided'::text, 'user.erased'::text])))
);
ALTER TABLE public.events ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.events_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.guard_marks (
    subject public.digest NOT NULL,
    lapses_on date NOT NULL,
    marks text[] NOT NULL,
    CONSTRAINT guard_marks_marks_check CHECK ((array_to_string(marks, ''::text) !~ '[^0-9a-f]'::text))
);
CREATE TABLE public.idempotency_keys (
    digest public.digest NOT NULL,
    user_id public.user_id,
    resource text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT idempotency_keys_resource_check CHECK ((resource ~ '^([a-z]{3}_[0-9a-f]{32}|[0-9]{1,16})$'::text))
);
CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    company_key public.digest NOT NULL,
    first_key_id text,
    CONSTRAINT installation_first_key_id_check CHECK ((first_key_id ~ '^[A-Za-z0-9_-]{43}$'::text)),
    CONSTRAINT installation_only_row_check CHECK (only_row)
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE UNLOGGED TABLE public.paces (
    digest public.digest NOT NULL,
    free_at double precision NOT NULL
);
CREATE UNLOGGED TABLE public.pending_proofs (
    id bigint NOT NULL,
    day date NOT NULL,
    type public.result_type NOT NULL,
    route public.route NOT NULL,
    method public.method NOT NULL,
    status public.status NOT NULL,
    reason public.reason NOT NULL,
    confidence numeric(3,2) NOT NULL,
    head public.digest NOT NULL
);
ALTER TABLE public.pending_proofs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.pending_proofs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.proof_checkpoints (
    "position" bigint NOT NULL,
    day date NOT NULL,
    statement text NOT NULL,
    CONSTRAINT proof_checkpoints_statement_check CHECK ((statement ~ '^[A-Za-z0-9_-]+[.][A-Za-z0-9_-]+[.][A-Za-z0-9_-]{86}$'::text))
);
CREATE TABLE public.proof_log (
    "position" bigint NOT NULL,
    day date NOT NULL,
    type public.result_type NOT NULL,
    route public.route NOT NULL,
    status public.status NOT NULL,
    reason public.reason NOT NULL,
    confidence numeric(3,2) NOT NULL,
    head public.digest NOT NULL,
    previous public.digest NOT NULL,
    hash public.digest NOT NULL
);
CREATE TABLE public.proof_log_end (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    hash public.digest NOT NULL,
    CONSTRAINT proof_log_end_only_row_check CHECK (only_row)
);
CREATE TABLE public.rating_changes (
    id bigint NOT NULL,
    company_id bigint NOT NULL,
    figure public.figure NOT NULL,
    user_id public.user_id,
    released integer[] NOT NULL,
    live integer NOT NULL,
    may_be_back boolean NOT NULL,
    CONSTRAINT rating_changes_live_check CHECK (((live >= 0) AND (live <= 5))),
    CONSTRAINT rating_changes_released_check CHECK ((released <@ ARRAY[0, 1, 2, 3, 4, 5]))
);
ALTER TABLE public.rating_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.rating_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.rating_figures (
    company_id bigint NOT NULL,
    figure public.figure NOT NULL,
    live integer[] NOT NULL,
    released integer[] NOT NULL,
    is_shown boolean NOT NULL,
    released_on date,
    CONSTRAINT rating_figures_live_check CHECK (((cardinality(live) = 5) AND (0 <= ALL (live)))),
    CONSTRAINT rating_figures_released_check CHECK ((cardinality(released) = 5))
);
CREATE TABLE public.renewal_leases (
    user_id public.user_id NOT NULL,
    held_until timestamp with time zone NOT NULL
);
CREATE TABLE public.reviews (
    id public.public_id NOT NULL,
    "position" bigint NOT NULL,
    user_id public.user_id NOT NULL,
    type public.result_type NOT NULL,
    subject text,
    ticket_id public.public_id NOT NULL,
    claim smallint NOT NULL,
    claimed_current boolean NOT NULL,
    reason public.reason,
    confidence public.confidence,
    opened_on date NOT NULL,
    decision text,
    CONSTRAINT reviews_decision_check CHECK ((decision = ANY (ARRAY['approve'::text, 'reject'::text])))
);
ALTER TABLE public.reviews ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.reviews_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.session_offers (
    session_id public.public_id NOT NULL,
    "position" smallint NOT NULL,
    type public.result_type NOT NULL,
    company_id bigint,
    value text,
    is_current boolean NOT NULL,
    comparison text,
    industry text,
    industry_list public.result_type GENERATED ALWAYS AS ('industry'::text) STORED NOT NULL,
    CONSTRAINT session_offers_comparison_check CHECK ((comparison = ANY (ARRAY['at_least'::text, 'more_than'::text, 'about'::text])))
);
CREATE TABLE public.session_results (
    session_id public.public_id NOT NULL,
    "position" bigint NOT NULL,
    type public.result_type NOT NULL,
    company_id bigint,
    value text,
    subject text GENERATED ALWAYS AS (COALESCE(value, (company_id)::text)) STORED NOT NULL,
    has_passed boolean NOT NULL,
    status public.status NOT NULL,
    confidence public.confidence NOT NULL,
    reason public.reason NOT NULL,
    route public.route NOT NULL,
    method public.method NOT NULL,
    assurance public.assurance NOT NULL,
    next_steps text[] NOT NULL,
    CONSTRAINT session_results_next_steps_check CHECK ((next_steps <@ ARRAY['add_title'::text, 'add_period'::text, 'add_link'::text, 'add_badge_link'::text, 'add_number'::text, 'add_other_name'::text, 'choose_company'::text, 'choose_reading'::text, 'rephrase_claim'::text, 'verify_email'::text, 'check_official_page'::text, 'renew_credential'::text, 'request_review'::text, 'retry_later'::text, 'contact_operator'::text]))
);
ALTER TABLE public.session_results ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.session_results_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sessions (
    id public.public_id NOT NULL,
    user_id public.user_id NOT NULL,
    link_digest public.digest NOT NULL,
    browser_digest public.digest,
    salt public.digest NOT NULL,
    return_url text,
    ticket boolean NOT NULL,
    is_completed boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT sessions_return_url_check CHECK (((return_url ~ '^https?://[!-~]+$'::text) AND (length(return_url) <= 8192)))
);
CREATE TABLE public.sign_ins (
    session_id public.public_id NOT NULL,
    state_digest public.digest NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sweeps (
    id public.public_id NOT NULL,
    state text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    alive_until timestamp with time zone NOT NULL,
    expiring integer DEFAULT 0 NOT NULL,
    expired integer DEFAULT 0 NOT NULL,
    renewed integer DEFAULT 0 NOT NULL,
    postponed integer DEFAULT 0 NOT NULL,
    CONSTRAINT sweeps_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);
CREATE TABLE public.tallies (
    day date NOT NULL,
    route public.route NOT NULL,
    method public.method NOT NULL,
    status public.status NOT NULL,
    reason public.reason NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.verifications (
    user_id public.user_id NOT NULL,
    type public.result_type NOT NULL,
    company_id bigint,
    value text,
    subject text GENERATED ALWAYS AS (COALESCE(value, (company_id)::text)) STORED NOT NULL,
    is_verified boolean NOT NULL,
    confidence public.confidence NOT NULL,
    method public.method NOT NULL,
    assurance public.assurance NOT NULL,
    strength public.strength NOT NULL,
    is_current boolean NOT NULL,
    is_revoked boolean DEFAULT false NOT NULL,
    verified_at date NOT NULL,
    expires_at date NOT NULL,
    credential_ends_on date,
    fallback_from date,
    fallback_assurance public.assurance,
    fallback_method public.method,
    fallback_confidence public.confidence,
    fallback_strength public.strength,
    generation integer DEFAULT 0 NOT NULL,
    has_expired boolean DEFAULT false NOT NULL,
    noticed_for date,
    renewal_tried_on date,
    CONSTRAINT verifications_check CHECK ((num_nonnulls(company_id, value) = 1)),
    CONSTRAINT verifications_check1 CHECK ((((type)::text = ANY (ARRAY['employment'::text, 'education'::text])) = (company_id IS NOT NULL))),
    CONSTRAINT verifications_check2 CHECK ((num_nonnulls(fallback_from, fallback_assurance, fallback_method, fallback_confidence, fallback_strength) = ANY (ARRAY[0, 5]))),
    CONSTRAINT verifications_check3 CHECK ((NOT (is_verified AND is_revoked)))
);
CREATE VIEW public.user_company_verifications AS
 SELECT verifications.user_id,
    verifications.company_id,
    (verifications.is_verified AND (verifications.expires_at > ((now() AT TIME ZONE 'utc'::text))::date)) AS is_verified,
    verifications.confidence,
    verifications.method,
    verifications.assurance,
    verifications.is_current,
    verifications.verified_at,
    verifications.expires_at
   FROM public.verifications
  WHERE ((verifications.type)::text = 'employment'::text);
CREATE VIEW public.user_verifications AS
 SELECT verifications.user_id,
    verifications.type,
    verifications.subject AS value,
    (verifications.is_verified AND (verifications.expires_at > ((now() AT TIME ZONE 'utc'::text))::date)) AS is_verified,
    verifications.confidence,
    verifications.method,
    verifications.assurance,
    verifications.verified_at,
    verifications.expires_at
   FROM public.verifications
  WHERE ((verifications.type)::text <> 'employment'::text);
CREATE TABLE public.users (
    id public.user_id NOT NULL,
    ticket_key public.digest NOT NULL,
    has_ticket boolean DEFAULT false NOT NULL,
    generation integer DEFAULT 0 NOT NULL
);
INSERT INTO public.api_keys VALUES
	('key_e9e18289af026d9c5d21e00ca52fb9aa', '38c20986d66b2b177b541106171fe853ce968f3627dfe977c024fa2e6dbeba2a', 'the host', '{verify,read}', '2026-12-25', false);
INSERT INTO public.check_results VALUES
	('ver_4736914eb5ba4adea682dcd1564e0179', 0, 0, 'employment', 47, NULL, 'verified', 0.99, 'anchored', 'structured', 'web_search', 'name_match', '2028-12-24', '{}', '7e6ae46a7f6c1006f225c5440b1a4112566929432c7303fd01fbbb4dbe8e1a9a'),
	('ver_4736914eb5ba4adea682dcd1564e0179', 1, 1, 'education', 49, NULL, 'verified', 0.95, 'anchored', 'structured', 'web_search', 'name_match', '2028-12-24', '{}', '2b48edefeeae3ea70ad83f7cf5bba5b70350ee576de6780cde764bed0928f3d2'),
	('ver_352d76f98f667b89dad8a980282dd42c', 0, 0, 'employment', 47, NULL, 'needs_review', 0.68, 'weak_source', 'structured', 'web_search', 'name_match', NULL, '{verify_email,add_link,request_review}', 'f4e1e1eba783adbeefe5b2c7fdca556e2afe27bed9606f25f29501f40d4a6343'),
	('ver_1768f3e78e1aec4efc1a708fc81fd64e', 0, 0, 'employment', 47, NULL, 'verified', 0.98, 'anchored', 'structured', 'email', 'possession', '2028-12-24', '{}', '3d5c6862ce34326562d1d92e1ff00826f12e5ffe039eb7dea8c8c79da0984e06'),
	('ver_e205f268a669c76d97d23b500f428fbe', 0, 0, 'employment', 47, NULL, 'verified', 0.99, 'anchored', 'structured', 'web_search', 'name_match', '2028-12-24', '{}', '056fde1f37db2d6a3a6b48b7fa66595db099976b6e1ec8c4bb63bed5423375ba');
INSERT INTO public.checks VALUES
	('ver_4736914eb5ba4adea682dcd1564e0179', 'holder', 'done', 'rules', '2026-12-25 15:54:57.254+00'),
	('ver_352d76f98f667b89dad8a980282dd42c', 'doubted', 'done', 'rules', '2026-12-25 15:54:57.551+00'),
	('ver_1768f3e78e1aec4efc1a708fc81fd64e', 'mailed', 'done', 'rules', '2026-12-25 15:54:58.244+00'),
	('ver_e205f268a669c76d97d23b500f428fbe', 'visitor', 'done', 'rules', '2026-12-25 15:54:59.338+00');
INSERT INTO public.claim_values VALUES
	('certification', 'CFA'),
	('certification', 'FRM'),
	('certification', 'PMP'),
	('certification', 'CAPM'),
	('certification', 'PMI-ACP'),
	('certification', 'CPA'),
	('certification', 'ACCA'),
	('certification', 'CMA'),
	('certification', 'CIA'),
	('certification', 'CFE'),
	('certification', 'CFP'),
	('certification', 'CAIA'),
	('certification', 'CAMS'),
	('certification', 'CISSP'),
	('certification', 'CISA'),
	('certification', 'CISM'),
	('certification', 'OSCP'),
	('certification', 'CCNA'),
	('certification', 'CKA'),
	('certification', 'AWS-SAA'),
	('certification', 'CSM'),
	('certification', 'SHRM-CP'),
	('certification', 'PHR'),
	('certification', 'NPI'),
	('career_level', 'junior'),
	('career_level', 'mid'),
	('career_level', 'senior'),
	('career_level', 'director'),
	('career_level', 'executive'),
	('years_experience', '0'),
	('years_experience', '1'),
	('years_experience', '2'),
	('years_experience', '3'),
	('years_experience', '4'),
	('years_experience', '5'),
	('years_experience', '6'),
	('years_experience', '7'),
	('years_experience', '8'),
	('years_experience', '9'),
	('years_experience', '10'),
	('years_experience', '11'),
	('years_experience', '12'),
	('years_experience', '13'),
	('years_experience', '14'),
	('years_experience', '15'),
	('years_experience', '16'),
	('years_experience', '17'),
	('years_experience', '18'),
	('years_experience', '19'),
	('years_experience', '20'),
	('years_experience', '21'),
	('years_experience', '22'),
	('years_experience', '23'),
	('years_experience', '24'),
	('years_experience', '25'),
	('years_experience', '26'),
	('years_experience', '27'),
	('years_experience', '28'),
	('years_experience', '29'),
	('years_experience', '30'),
	('years_experience', '31'),
	('years_experience', '32'),
	('years_experience', '33'),
	('years_experience', '34'),
	('years_experience', '35'),
	('years_experience', '36'),
	('years_experience', '37'),
	('years_experience', '38'),
	('years_experience', '39'),
	('years_experience', '40'),
	('years_experience', '41'),
	('years_experience', '42'),
	('years_experience', '43'),
	('years_experience', '44'),
	('years_experience', '45'),
	('years_experience', '46'),
	('years_experience', '47'),
	('years_experience', '48'),
	('years_experience', '49'),
	('years_experience', '50'),
	('years_experience', '51'),
	('years_experience', '52'),
	('years_experience', '53'),
	('years_experience', '54'),
	('years_experience', '55'),
	('years_experience', '56'),
	('years_experience', '57'),
	('years_experience', '58'),
	('years_experience', '59'),
	('years_experience', '60'),
	('years_experience', '61'),
	('years_experience', '62'),
	('years_experience', '63'),
	('years_experience', '64'),
	('years_experience', '65'),
	('years_experience', '66'),
	('years_experience', '67'),
	('years_experience', '68'),
	('years_experience', '69'),
	('years_experience', '70'),
	('industry', 'accounting'),
	('industry', 'aerospace'),
	('industry', 'agriculture'),
	('industry', 'asset_management'),
	('industry', 'automotive'),
	('industry', 'banking'),
	('industry', 'construction'),
	('industry', 'consulting'),
	('industry', 'consumer_goods'),
	('industry', 'education'),
	('industry', 'energy'),
	('industry', 'finance'),
	('industry', 'government'),
	('industry', 'healthcare'),
	('industry', 'hospitality'),
	('industry', 'insurance'),
	('industry', 'legal'),
	('industry', 'logistics'),
	('industry', 'manufacturing'),
	('industry', 'marketing'),
	('industry', 'media'),
	('industry', 'mining'),
	('industry', 'nonprofit'),
	('industry', 'pharmaceuticals'),
	('industry', 'private_equity'),
	('industry', 'real_estate'),
	('industry', 'retail'),
	('industry', 'technology'),
	('industry', 'telecommunications'),
	('industry', 'utilities'),
	('language', 'aa'),
	('language', 'ab'),
	('language', 'ae'),
	('language', 'af'),
	('language', 'ak'),
	('language', 'am'),
	('language', 'an'),
	('language', 'ar'),
	('language', 'as'),
	('language', 'av'),
	('language', 'ay'),
	('language', 'az'),
	('language', 'ba'),
	('language', 'be'),
	('language', 'bg'),
	('language', 'bh'),
	('language', 'bi'),
	('language', 'bm'),
	('language', 'bn'),
	('language', 'bo'),
	('language', 'br'),
	('language', 'bs'),
	('language', 'ca'),
	('language', 'ce'),
	('language', 'ch'),
	('language', 'co'),
	('language', 'cr'),
	('language', 'cs'),
	('language', 'cu'),
	('language', 'cv'),
	('language', 'cy'),
	('language', 'da'),
	('language', 'de'),
	('language', 'dv'),
	('language', 'dz'),
	('language', 'ee'),
	('language', 'el'),
	('language', 'en'),
	('language', 'eo'),
	('language', 'es'),
	('language', 'et'),
	('language', 'eu'),
	('language', 'fa'),
	('language', 'ff'),
	('language', 'fi'),
	('language', 'fj'),
	('language', 'fo'),
	('language', 'fr'),
	('language', 'fy'),
	('language', 'ga'),
	('language', 'gd'),
	('language', 'gl'),
	('language', 'gn'),
	('language', 'gu'),
	('language', 'gv'),
	('language', 'ha'),
	('language', 'he'),
	('language', 'hi'),
	('language', 'ho'),
	('language', 'hr'),
	('language', 'ht'),
	('language', 'hu'),
	('language', 'hy'),
	('language', 'hz'),
	('language', 'ia'),
	('language', 'id'),
	('language', 'ie'),
	('language', 'ig'),
	('language', 'ii'),
	('language', 'ik'),
	('language', 'io'),
	('language', 'is'),
	('language', 'it'),
	('language', 'iu'),
	('language', 'ja'),
	('language', 'jv'),
	('language', 'ka'),
	('language', 'kg'),
	('language', 'ki'),
	('language', 'kj'),
	('language', 'kk'),
	('language', 'kl'),
	('language', 'km'),
	('language', 'kn'),
	('language', 'ko'),
	('language', 'kr'),
	('language', 'ks'),
	('language', 'ku'),
	('language', 'kv'),
	('language', 'kw'),
	('language', 'ky'),
	('language', 'la'),
	('language', 'lb'),
	('language', 'lg'),
	('language', 'li'),
	('language', 'ln'),
	('language', 'lo'),
	('language', 'lt'),
	('language', 'lu'),
	('language', 'lv'),
	('language', 'mg'),
	('language', 'mh'),
	('language', 'mi'),
	('language', 'mk'),
	('language', 'ml'),
	('language', 'mn'),
	('language', 'mr'),
	('language', 'ms'),
	('language', 'mt'),
	('language', 'my'),
	('language', 'na'),
	('language', 'nb'),
	('language', 'nd'),
	('language', 'ne'),
	('language', 'ng'),
	('language', 'nl'),
	('language', 'nn'),
	('language', 'no'),
	('language', 'nr'),
	('language', 'nv'),
	('language', 'ny'),
	('language', 'oc'),
	('language', 'oj'),
	('language', 'om'),
	('language', 'or'),
	('language', 'os'),
	('language', 'pa'),
	('language', 'pi'),
	('language', 'pl'),
	('language', 'ps'),
	('language', 'pt'),
	('language', 'qu'),
	('language', 'rm'),
	('language', 'rn'),
	('language', 'ro'),
	('language', 'ru'),
	('language', 'rw'),
	('language', 'sa'),
	('language', 'sc'),
	('language', 'sd'),
	('language', 'se'),
	('language', 'sg'),
	('language', 'si'),
	('language', 'sk'),
	('language', 'sl'),
	('language', 'sm'),
	('language', 'sn'),
	('language', 'so'),
	('language', 'sq'),
	('language', 'sr'),
	('language', 'ss'),
	('language', 'st'),
	('language', 'su'),
	('language', 'sv'),
	('language', 'sw'),
	('language', 'ta'),
	('language', 'te'),
	('language', 'tg'),
	('language', 'th'),
	('language', 'ti'),
	('language', 'tk'),
	('language', 'tl'),
	('language', 'tn'),
	('language', 'to'),
	('language', 'tr'),
	('language', 'ts'),
	('language', 'tt'),
	('language', 'tw'),
	('language', 'ty'),
	('language', 'ug'),
	('language', 'uk'),
	('language', 'ur'),
	('language', 'uz'),
	('language', 've'),
	('language', 'vi'),
	('language', 'vo'),
	('language', 'wa'),
	('language', 'wo'),
	('language', 'xh'),
	('language', 'yi'),
	('language', 'yo'),
	('language', 'za'),
	('language', 'zh'),
	('language', 'zu');
INSERT INTO public.companies VALUES
	(47, 'Brindlewick Capital', '{Brindlewick}', '{brindlewick.example}', 'banking', NULL, NULL, NULL, NULL, NULL, '{-1467148382,1277237680,1869376811,-1707227947,-1941172297,-384875044,-1956753476,2143791848,-2082085102,-1072709987,-309148013,1131070240,524696053,-1523691689,798938252,805011808,-509812875,1295799372,-1069571367,-673774819,-1462295827,-703990007}'),
	(49, 'University of Elderfen', '{}', '{elderfen.example}', 'education', NULL, NULL, NULL, NULL, NULL, '{-2066033052,-904172964,-1215725531,2087475711,1969053531,-338849755,-191993200,388617407,-1546880934,954448644,-984249545,152382912,2089958,-1067429727,1934362335,-730734348,1591897358,-689943506,-1266876744,189372653,352753868,673134844,2109741897}'),
	(48, 'Tarnmouth Mills', '{"Hollowmere Trust"}', '{tarnmouth.example}', 'manufacturing', NULL, NULL, NULL, NULL, NULL, '{-114376437,439745735,421608693,767122643,-278049159,-1491582872,138316083,-49429684,-1612800914,980937328,-248646972,-734535690,333654050,375630458,25412535,-231392275,-1101074263,991655029,-430270184,-496633267,1727144129,-1975151009,-2124657994,-1244725196,-1042151074,1647786073,1129960983,-1649891714,1406725282,460667405,-1695774552,1537568328,1305490594,-798961745,-70923448,1736936075,-661311728,-336293206}');
INSERT INTO public.company_merges VALUES
	(50, 48);
INSERT INTO public.company_names VALUES
	('56230fac5984f65b8e3b922fc58a214ed60c1c71da7e3d88f3b33e60e75cfdbb', 47, false),
	('979e14a47006863985770887485714d483713edd27fcc78ccc75509afd2ef7d9', 47, true),
	('9e0f9bd9590f21ad8a9d49702fd4f7a17268f6f8eed561dbce8393a67af9a730', 49, false),
	('2bb928967fb56abb29853028ba0b2dc916f9891f2fcc029437444f361eac2338', 48, false),
	('d96d29cc064d0cab68d3c25da4f9550c2c4ea8ff55a3c5bcbf5f78d121bfe377', 48, true);
INSERT INTO public.company_ratings VALUES
	('holder', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', 'name_match', DEFAULT, false, '2026-12-25', 1),
	('mailed', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', 'possession', DEFAULT, false, '2026-12-25', 1),
	('rater-1', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-2', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-3', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-4', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-5', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1);
INSERT INTO public.email_challenges VALUES
	('c7581889cd54d4e5f81c4404b471cc89cf0b0dcc60208bd7f80b0e9f925ad643', 'mailed', 'confirmed', '2026-12-25 16:04:57.894+00', 0, NULL, NULL, 'employment', 47, NULL, NULL, NULL, 'ver_1768f3e78e1aec4efc1a708fc81fd64e'),
	('e5b306fb32b11513c0af86763a3acf9887498112c39a9fd0fca9b8210d0736d5', 'waiting', 'sent', '2026-12-25 16:04:58.312+00', 0, '0c533e5bd11c31e091d4cda3bef1ed5f53af1969b8d461840563b9575047ac85', '5f9c85eee577bc17ed9207a2b0bf25602c45e29daac92133d4187e4bbe156dfd', 'employment', 47, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES
	('evt_0567ddd1bf72c50d32d8515a5882240b', 1, 'verification.completed', 'holder', NULL, 'ver_4736914eb5ba4adea682dcd1564e0179', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 15:54:57.514+00', 1, '2026-12-25 15:55:03.273+00', 404),
	('evt_2663782c1cc6e07012fdcc35a822b567', 2, 'verification.completed', 'doubted', NULL, 'ver_352d76f98f667b89dad8a980282dd42c', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 15:54:57.603+00', 1, '2026-12-25 15:55:03.186+00', 404),
	('evt_3de566248fd6d8b4b9f2566108821f3a', 3, 'review.opened', 'doubted', NULL, NULL, 'rev_324410fcb858beb7588b2c060ce42d09', 0, 'employment', 47, NULL, NULL, NULL, 'weak_source', NULL, '2026-12-25 15:54:57.611+00', 1, '2026-12-25 15:55:03.077+00', 404),
	('evt_8e6f68a6d913327d4800f38ab8f734b5', 4, 'verification.completed', 'mailed', NULL, 'ver_1768f3e78e1aec4efc1a708fc81fd64e', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 15:54:58.254+00', 1, '2026-12-25 15:55:04.001+00', 404),
	('evt_30bd6bfd619e02876665b3bbb0e68cf0', 5, 'verification.completed', 'visitor', NULL, 'ver_e205f268a669c76d97d23b500f428fbe', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 15:54:59.491+00', 1, '2026-12-25 15:55:05.428+00', 404),
	('evt_247a20d10d54596e0a13346084182712', 7, 'user.erased', NULL, 'HHIhdFuibdNcZSFw1b3sILazgSquLa_wJa7D6Mmq6LxHajc_mTymV_ivsbjB5G3NwJukK-mtMEuE-iEcLNzv7KPGYR59W2dgU5ZjBpHP2TByZI1O5g8zm4XrPXnylI_aHxuhWcMo17fSqSm8nc2-J6cAGPSruhsW27qovxFvFWaKKgusFw1wYhje2VncCEO7rde7lix8nxu5Ul59', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 15:54:59.938+00', 1, '2026-12-25 15:55:05.267+00', 404);
INSERT INTO public.guard_marks VALUES
	('22a50a9093e93385f9a295d7ba4357d2fcbca8f0d3e92e6d5d547f3588eabc69', '2028-12-10', '{35b321012341a7ae}');
INSERT INTO public.idempotency_keys VALUES
	('017dd1c86e1007a74b7fbfab995165f8bf32a43f34e323a33e679c96d0783a3e', NULL, '47', '2026-12-26 15:54:56.871+00'),
	('030e68adf406f86c4d491d945516e3ae428702f962fe759eb01b0ca3f90c74a7', NULL, '48', '2026-12-26 15:54:56.956+00'),
	('de6bd072a673e66277f7915b3c96d725d357235022315f311e65247c11a80822', NULL, '49', '2026-12-26 15:54:56.986+00'),
	('c6787c174c5763ac944d863ba278d6381542bb36a57782048d67bd417f111b1e', 'holder', 'ver_4736914eb5ba4adea682dcd1564e0179', '2026-12-26 15:54:57.248+00');
INSERT INTO public.installation VALUES
	(true, 'dcca20931d9f4b8cab335b6fcb765b3b61b9b76fd3e1fe4bb1bbfe972833d0d2', 'mOom8kWI9GdzPLCnX_OgSchHN6eqGkzj1sTmvXIh5bk');
INSERT INTO public.kysely_migration VALUES
	('0001-companies', '2026-12-25T15:54:55.956Z'),
	('0002-verifications', '2026-12-25T15:54:55.977Z'),
	('0003-possession', '2026-12-25T15:54:55.987Z'),
	('0004-sessions', '2026-12-25T15:54:55.998Z'),
	('0005-ratings', '2026-12-25T15:54:56.007Z'),
	('0006-upkeep', '2026-12-25T15:54:56.020Z'),
	('0007-oversight', '2026-12-25T15:54:56.031Z');
INSERT INTO public.kysely_migration_lock VALUES
	('migration_lock', 0);
INSERT INTO public.paces VALUES
	('109b77b68bb32290c9126e4ec02027cfa226565d2198c56e03888f74d67950ad', 1798214277220),
	('092d3b3937dcc0edc9e0b01205632a7906af369de92617a17d6a5ce78d2913e7', 1798215825231),
	('63b4ec6c49a5c7710f12cc60922d54263d884dff91de6e057fe24dc3b37fef31', 1798214277546),
	('1bf187be21154ffc87e9dcb9a73cbc075cb38fc2844da76ea2fd1346e5bbd8e1', 1798215825547),
	('b755618fcc68fa2156d6442173b4b3a2a7f3d649f2ee9330098b51f9e1f5f48f', 1798214817904),
	('88a39b32554f1890727b2ab15b91ead8fea537dcd64e9c061aab3e5ed4d16489', 1798219857905),
	('b6689dc703b3d27ef52eb64b6a5646a60747c1eb71ecccae69a1e8ede6cd54ca', 1798214817908),
	('675444b9786fe6158c6be7d21c97316560552d4354fd826ba49f62d02eb52dc9', 1798222737910),
	('c9d5d6b2df6c20060ada092adb1991eb0a6bf7bbd942cac89e25e4a5bf1348f9', 1798214818317),
	('e0ce814dcdcefb9f4138a1270aea1b0865003ea57efe6c6224b9fb3497d4de67', 1798219858322),
	('2b62919e04419ebcf370e3fe5b9351589d3437a7a1f521def79ce4434a4fea81', 1798214818323),
	('819e88e5c2ad0002763cc530e4e8d9045a08cc5e6e4f3a1106071ac1f39425e2', 1798222738325),
	('93545bf26ac1f677e746c776cd9e455cb774a0312215a2f2876b52fabc51e4b6', 1798214278529),
	('0f89f154b66556bb37921807c3c7388d996e5c6e0f02171a536ec4d0e5b03b33', 1798215826534),
	('6075148746403ca0f1324385587b499f86592add663002f7747bee8d894a3fe5', 1798214278641),
	('d1345b19ffe760f8c5a839f37fee4a5886df4cda01b37252891c7536d489b254', 1798215826650),
	('77adde277190eb0a1ba2f4afb4bf944359e49a3355dc10ece45d82b0cea20e9e', 1798214278719),
	('fc7929f3f6de7093f54dc057bcb1f8980c4482fb13904630b52bc186bd90a758', 1798215826722),
	('a1deb38678e32f574387151520954adae938d1bb500d3999967c2b5692fca49a', 1798214278803),
	('4e2188c59dcab658a9a2b418834c919283d03509b1740a563a2619e12c6269f0', 1798215826804),
	('3d72bb8d2e5e3ebe092ff108aa6195a9fb999704052df8e438ff98dee8da584f', 1798214278858),
	('6a7367ca6376013f82e456792b6fa8fc2d83a70c1007d7ab1886677fbd76c3d8', 1798215826862),
	('271a8331ea401d7a7ab2a0fc1f04ac717e220d1ba1026a26910d7e9283ee62cb', 1798214278924),
	('33226a2ad8cca356695d5bd7d288bfd6911cfe56d8fbdf1c1d4f4c2ae54446d4', 1798215826938),
	('fff9a0afe43ba9115a5908fc6f33e369be8a6bb48dcc7ccc079532af3a0011c2', 1798214279013),
	('bf18ec64ba466b50e26ccb6bbb92b030e0c79fbc86060380a72a2d5600016051', 1798215827018),
	('a0837b8e93233532b11a3e3192909054cbc0ebb40cecfd6fcbd6117ef1a5eb25', 1798214459325),
	('967dd42f2fef2b48baf29bbcd6636fe2e6dab7514e412c761f61f7c2bc649a9f', 1798217555330),
	('0594ca34b8c611672665f0c2ace748533c9a43365c58f7123f48029cc402587c', 1798214279773),
	('7834737ed7449e5309b8fa0d1787823277b16160e352bd8a6f6bcf094487d81e', 1798215827777),
	('f7bfa992e8e1ead3366b76d30aba91b530d360f4db03ee49cee58668b712a850', 1798214100336),
	('06da428a6b474e463c7933cec30a6243991eafce8a822cf8751de169e29ed673', 1798214153393);
INSERT INTO public.proof_checkpoints VALUES
	(6, '2026-12-25', 'eyJhbGciOiJFZERTQSIsInR5cCI6InZ0Zi1jaGVja3BvaW50Iiwia2lkIjoibU9vbThrV0k5R2R6UExDblhfT2dTY2hITjZlcUdremoxc1RtdlhJaDViayJ9.eyJ2IjoxLCJwb3NpdGlvbiI6NiwiaGFzaCI6IjdlN2EwOWNjYTkyYjNkMzkzMTRhZWMxZjBmMzkwNzgxNjM2Y2VjMzRjMWY4NTFhMjg5ZGIzYjUxMzliMTMzYzciLCJkYXkiOiIyMDI2LTEyLTI1In0.6IKE3771y0mzwM8bCVv86IDNgs4XU_rBsEvu6lorMspKqmp-zhe5ZumZ50KtsmnKbDtMq0xkGmnhk2soi8vUBQ');
INSERT INTO public.proof_log VALUES
	(1, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.99, '7e6ae46a7f6c1006f225c5440b1a4112566929432c7303fd01fbbb4dbe8e1a9a', '0000000000000000000000000000000000000000000000000000000000000000', '096da70892f33ee276775a33649a3f6f5f81392a1445952a7d619140c92f2132'),
	(2, '2026-12-25', 'education', 'structured', 'verified', 'anchored', 0.95, '2b48edefeeae3ea70ad83f7cf5bba5b70350ee576de6780cde764bed0928f3d2', '096da70892f33ee276775a33649a3f6f5f81392a1445952a7d619140c92f2132', '53380bc1a67933b49f91c689488716dba1c7122b060a92ac35bfdefad19659c3'),
	(3, '2026-12-25', 'employment', 'structured', 'needs_review', 'weak_source', 0.68, 'f4e1e1eba783adbeefe5b2c7fdca556e2afe27bed9606f25f29501f40d4a6343', '53380bc1a67933b49f91c689488716dba1c7122b060a92ac35bfdefad19659c3', '6507fe72593a6ae248aa48b84ff45de019cf87c3371b4863dddf6b6230cb9255'),
	(4, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.98, '3d5c6862ce34326562d1d92e1ff00826f12e5ffe039eb7dea8c8c79da0984e06', '6507fe72593a6ae248aa48b84ff45de019cf87c3371b4863dddf6b6230cb9255', '0b3d89a3ee79d4559b6d115de3ca3d437227720a2d4d8081e17fc9e82ef572d6'),
	(5, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.99, '056fde1f37db2d6a3a6b48b7fa66595db099976b6e1ec8c4bb63bed5423375ba', '0b3d89a3ee79d4559b6d115de3ca3d437227720a2d4d8081e17fc9e82ef572d6', '4fb28da2b75f21c42b759a9f2d974a9bbd48a3d4b0876177acd5251788630e31'),
	(6, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.99, 'a3d76e21ecec10567ffa72172c6445dd5e4fd99d02ecddadeb9bce32aee3c37a', '4fb28da2b75f21c42b759a9f2d974a9bbd48a3d4b0876177acd5251788630e31', '7e7a09cca92b3d39314aec1f0f390781636cec34c1f851a289db3b5139b133c7');
INSERT INTO public.proof_log_end VALUES
	(true, 6, '7e7a09cca92b3d39314aec1f0f390781636cec34c1f851a289db3b5139b133c7');
INSERT INTO public.rating_changes OVERRIDING SYSTEM VALUE VALUES
	(1, 47, 'verified', 'holder', '{0}', 4, false),
	(2, 47, 'assurance', 'holder', '{0}', 1, false),
	(3, 47, 'culture', 'holder', '{0}', 5, false),
	(4, 47, 'topic:compensation', 'holder', '{0}', 3, false),
	(5, 47, 'verified', 'mailed', '{0}', 4, false),
	(6, 47, 'assurance', 'mailed', '{0}', 3, false),
	(7, 47, 'culture', 'mailed', '{0}', 5, false),
	(8, 47, 'topic:compensation', 'mailed', '{0}', 3, false);
INSERT INTO public.rating_figures VALUES
	(47, 'verified', '{0,0,0,2,0}', '{0,0,0,0,0}', false, NULL),
	(47, 'assurance', '{1,0,1,0,0}', '{0,0,0,0,0}', false, NULL),
	(47, 'culture', '{0,0,0,0,2}', '{0,0,0,0,0}', false, NULL),
	(47, 'topic:compensation', '{0,0,2,0,0}', '{0,0,0,0,0}', false, NULL),
	(47, 'unverified', '{0,0,0,5,0}', '{0,0,0,5,0}', true, '2026-12-25');
INSERT INTO public.renewal_leases VALUES
	('doubted', '2026-12-25 15:55:00.119183+00');
INSERT INTO public.reviews VALUES
	('rev_324410fcb858beb7588b2c060ce42d09', 1, 'doubted', 'employment', '47', 'ver_352d76f98f667b89dad8a980282dd42c', 0, false, 'weak_source', 0.68, '2026-12-25', NULL);
INSERT INTO public.session_offers VALUES
	('ses_9fd4fa398e0ef7ea944a1344265d76b8', 0, 'employment', 47, NULL, false, NULL, NULL, DEFAULT);
INSERT INTO public.session_results OVERRIDING SYSTEM VALUE VALUES
	('ses_9fd4fa398e0ef7ea944a1344265d76b8', 1, 'employment', 47, NULL, DEFAULT, true, 'verified', 0.99, 'anchored', 'structured', 'web_search', 'name_match', '{}');
INSERT INTO public.sessions VALUES
	('ses_9fd4fa398e0ef7ea944a1344265d76b8', 'visitor', 'b246e3518c43d47a748b6ee20611100a2db594275f4e595dc878f410d1f464b2', '88081857b802f87ae588fb26671ace47d40816a7454a0e1d7e7c18a3c003a318', 'b8eb4f0f1f2115c1032db72144a163ae00b1798eca454acef85724b4ce5fbffd', NULL, true, false, '2026-12-25 15:54:59.089+00', '2026-12-25 16:54:59.089+00');
INSERT INTO public.sign_ins VALUES
	('ses_9fd4fa398e0ef7ea944a1344265d76b8', 'f2f4ee0a796e90d3aa0edf623d506fe7e6dcb86818daeb7d2762cb2d78935c32', '2026-12-25 16:04:59.743+00');
INSERT INTO public.sweeps VALUES
	('swp_8937f67d0466fb3decdef08afe4cfd08', 'done', '2026-12-25 15:54:59.961+00', '2026-12-25 15:55:30.112+00', 0, 0, 0, 0);
INSERT INTO public.tallies VALUES
	('2026-12-25', 'structured', 'web_search', 'needs_review', 'weak_source', 1),
	('2026-12-25', 'structured', 'email', 'verified', 'anchored', 1),
	('2026-12-25', 'structured', 'web_search', 'verified', 'anchored', 4);
INSERT INTO public.users VALUES
	('doubted', '03746d09c878ad92b9f76ff3b04cb97b54b521e66f5573765262ac946f66fc0e', true, 0),
	('waiting', '3b050a11442cece972b34a9821057cd7c72fe1983f2cd6ed68f8affefc3edb0f', false, 0),
	('holder', 'e25029e9658c9e1edd7747b114d5f67a775bf431c7114c531e22767b7276d004', true, 0),
	('mailed', '3e8c11eb8522ecb9d0a382298eccbbcac0876dfbf0c76cc43a95666b956270a9', false, 0),
	('rater-1', 'b0ce84f1ebc338c9501961f8cc0c3d1e3c6cbdcd5eb9f9ffec3b6f1bc9d2b134', false, 0),
	('rater-2', '12fc35c976181ed2db17a62c4749f17f4a279f9c497956a31541b3ee90c2a6d3', false, 0),
	('rater-3', 'ae8b058afe6dfc98e07681fee94cd0da856a43723d6a54e774720df7239699c7', false, 0),
	('rater-4', 'f3c3839a611299656b69d78f7f548c42ee7fa23971e993fc71332b5e0cc6d796', false, 0),
	('rater-5', '20c2eb87ad0aca043c6c6e2b92afea8a6f402c672ab2f0d4c2aac1d063a3b15e', false, 0),
	('visitor', '31563fb21860f44db44ed67c59971f2abcd3517720d98cbd0f5f03e5e048e611', true, 0);
INSERT INTO public.verifications VALUES
	('holder', 'employment', 47, NULL, DEFAULT, true, 0.99, 'web_search', 'name_match', 'authoritative', true, false, '2026-12-25', '2028-12-24', NULL, NULL, NULL, NULL, NULL, NULL, 0, false, NULL, NULL),
	('holder', 'education', 49, NULL, DEFAULT, true, 0.95, 'web_search', 'name_match', 'independent', false, false, '2026-12-25', '2028-12-24', NULL, NULL, NULL, NULL, NULL, NULL, 0, false, NULL, NULL),
	('doubted', 'employment', 47, NULL, DEFAULT, false, 0.68, 'web_search', 'name_match', 'weak', false, false, '2026-12-25', '2027-12-25', NULL, NULL, NULL, NULL, NULL, NULL, 0, false, NULL, NULL),
	('mailed', 'employment', 47, NULL, DEFAULT, true, 0.98, 'email', 'possession', 'first_hand', true, false, '2026-12-25', '2028-12-24', NULL, NULL, NULL, NULL, NULL, NULL, 0, false, NULL, NULL),
	('visitor', 'employment', 47, NULL, DEFAULT, true, 0.99, 'web_search', 'name_match', 'authoritative', true, false, '2026-12-25', '2028-12-24', NULL, NULL, NULL, NULL, NULL, NULL, 0, false, NULL, NULL);
SELECT pg_catalog.setval('public.companies_id_seq', 50, true);
SELECT pg_catalog.setval('public.events_position_seq', 7, true);
SELECT pg_catalog.setval('public.pending_proofs_id_seq', 6, true);
SELECT pg_catalog.setval('public.rating_changes_id_seq', 12, true);
SELECT pg_catalog.setval('public.reviews_position_seq', 1, true);
SELECT pg_catalog.setval('public.session_results_position_seq', 1, true);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.check_results
    ADD CONSTRAINT check_results_pkey PRIMARY KEY (check_id, "position");
ALTER TABLE ONLY public.checks
    ADD CONSTRAINT checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.claim_values
    ADD CONSTRAINT claim_values_pkey PRIMARY KEY (type, value);
ALTER TABLE ONLY public.companies
    ADD CONSTRAINT companies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.company_merges
    ADD CONSTRAINT company_merges_pkey PRIMARY KEY (old_id);
ALTER TABLE ONLY public.company_names
    ADD CONSTRAINT company_names_pkey PRIMARY KEY (digest, company_id);
ALTER TABLE ONLY public.company_ratings
    ADD CONSTRAINT company_ratings_pkey PRIMARY KEY (user_id, company_id);
ALTER TABLE ONLY public.email_challenges
    ADD CONSTRAINT email_challenges_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_position_key UNIQUE ("position");
ALTER TABLE ONLY public.guard_marks
    ADD CONSTRAINT guard_marks_pkey PRIMARY KEY (subject, lapses_on);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.paces
    ADD CONSTRAINT paces_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.pending_proofs
    ADD CONSTRAINT pending_proofs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.proof_checkpoints
    ADD CONSTRAINT proof_checkpoints_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.proof_log_end
    ADD CONSTRAINT proof_log_end_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.proof_log
    ADD CONSTRAINT proof_log_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_figures
    ADD CONSTRAINT rating_figures_pkey PRIMARY KEY (company_id, figure);
ALTER TABLE ONLY public.renewal_leases
    ADD CONSTRAINT renewal_leases_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_position_key UNIQUE ("position");
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_user_id_type_subject_key UNIQUE (user_id, type, subject);
ALTER TABLE ONLY public.session_offers
    ADD CONSTRAINT session_offers_pkey PRIMARY KEY (session_id, "position");
ALTER TABLE ONLY public.session_results
    ADD CONSTRAINT session_results_pkey PRIMARY KEY (session_id, type, subject);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_browser_digest_key UNIQUE (browser_digest);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_link_digest_key UNIQUE (link_digest);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (session_id);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (day, route, method, status, reason);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (user_id, type, subject);
CREATE INDEX checks_started_at_idx ON public.checks USING btree (started_at);
CREATE INDEX checks_user_id_idx ON public.checks USING btree (user_id);
CREATE INDEX companies_search_terms_idx ON public.companies USING gin (search_terms);
CREATE INDEX company_merges_company_id_idx ON public.company_merges USING btree (company_id);
CREATE INDEX company_names_company_id_idx ON public.company_names USING btree (company_id);
CREATE INDEX company_ratings_company_id_idx ON public.company_ratings USING btree (company_id);
CREATE INDEX email_challenges_expires_at_idx ON public.email_challenges USING btree (expires_at);
CREATE INDEX email_challenges_user_id_idx ON public.email_challenges USING btree (user_id);
CREATE INDEX events_check_id_idx ON public.events USING btree (check_id) WHERE (check_id IS NOT NULL);
CREATE INDEX events_due_at_position_idx ON public.events USING btree (due_at, "position");
CREATE INDEX events_user_id_idx ON public.events USING btree (user_id);
CREATE INDEX idempotency_keys_expires_at_idx ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX idempotency_keys_user_id_idx ON public.idempotency_keys USING btree (user_id);
CREATE INDEX rating_changes_company_id_idx ON public.rating_changes USING btree (company_id);
CREATE INDEX rating_changes_user_id_idx ON public.rating_changes USING btree (user_id);
CREATE INDEX reviews_opened_on_idx ON public.reviews USING btree (opened_on);
CREATE INDEX sessions_created_at_idx ON public.sessions USING btree (created_at);
CREATE INDEX sessions_user_id_idx ON public.sessions USING btree (user_id);
CREATE INDEX verifications_company_id_idx ON public.verifications USING btree (company_id) WHERE (company_id IS NOT NULL);
CREATE INDEX verifications_expires_at_idx ON public.verifications USING btree (expires_at) WHERE (is_verified AND (noticed_for IS DISTINCT FROM expires_at));
CREATE INDEX verifications_expires_at_user_id_idx ON public.verifications USING btree (expires_at, user_id) WHERE is_verified;
CREATE INDEX verifications_expires_at_user_id_idx1 ON public.verifications USING btree (expires_at, user_id) WHERE has_expired;
CREATE INDEX verifications_fallback_from_idx ON public.verifications USING btree (fallback_from) WHERE (fallback_from IS NOT NULL);
CREATE CONSTRAINT TRIGGER append_proof AFTER INSERT ON public.pending_proofs DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.append_proof();
CREATE TRIGGER keep_entries BEFORE DELETE OR UPDATE ON public.proof_log FOR EACH ROW EXECUTE FUNCTION public.keep_proof_log();
CREATE TRIGGER keep_table BEFORE TRUNCATE ON public.proof_log FOR EACH STATEMENT EXECUTE FUNCTION public.keep_proof_log();
ALTER TABLE ONLY public.check_results
    ADD CONSTRAINT check_results_check_id_fkey FOREIGN KEY (check_id) REFERENCES public.checks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.check_results
    ADD CONSTRAINT check_results_type_value_fkey FOREIGN KEY (type, value) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.checks
    ADD CONSTRAINT checks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.company_merges
    ADD CONSTRAINT company_merges_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.company_names
    ADD CONSTRAINT company_names_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.company_ratings
    ADD CONSTRAINT company_ratings_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(id);
ALTER TABLE ONLY public.company_ratings
    ADD CONSTRAINT company_ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.email_challenges
    ADD CONSTRAINT email_challenges_type_value_fkey FOREIGN KEY (type, value) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.email_challenges
    ADD CONSTRAINT email_challenges_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_check_id_fkey FOREIGN KEY (check_id) REFERENCES public.checks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_claim_type_value_fkey FOREIGN KEY (claim_type, value) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_figures
    ADD CONSTRAINT rating_figures_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.renewal_leases
    ADD CONSTRAINT renewal_leases_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_user_id_type_subject_fkey FOREIGN KEY (user_id, type, subject) REFERENCES public.verifications(user_id, type, subject) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.session_offers
    ADD CONSTRAINT session_offers_industry_list_industry_fkey FOREIGN KEY (industry_list, industry) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.session_offers
    ADD CONSTRAINT session_offers_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.session_offers
    ADD CONSTRAINT session_offers_type_value_fkey FOREIGN KEY (type, value) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.session_results
    ADD CONSTRAINT session_results_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.session_results
    ADD CONSTRAINT session_results_type_value_fkey FOREIGN KEY (type, value) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_company_id_fkey FOREIGN KEY (company_id) REFERENCES public.companies(id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_type_value_fkey FOREIGN KEY (type, value) REFERENCES public.claim_values(type, value);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
