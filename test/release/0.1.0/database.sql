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
	('key_0485f884a77330630c9f9f6569dc8ef1', '09a4625bfa6ae9f2fd8db0d1f60c7052856a4cab4b12f5f1a9fd5a2f27f5f017', 'the host', '{verify,read}', '2026-12-25', false);
INSERT INTO public.check_results VALUES
	('ver_193aad70fa5cf8a28aae1c1f240eb821', 0, 0, 'employment', 47, NULL, 'verified', 0.99, 'anchored', 'structured', 'web_search', 'name_match', '2028-12-24', '{}', '2d82b7a749fe04fc3df06d7a0e242a66bcedb62959ed04bfdfda1c92fe105f31'),
	('ver_193aad70fa5cf8a28aae1c1f240eb821', 1, 1, 'education', 49, NULL, 'verified', 0.95, 'anchored', 'structured', 'web_search', 'name_match', '2028-12-24', '{}', 'a45a576417c621234de76d22a9f89f1b14fcc4250eb74e75c8d28326f6400a4f'),
	('ver_5042532f134202a59acab58841bbd6f9', 0, 0, 'employment', 47, NULL, 'needs_review', 0.68, 'weak_source', 'structured', 'web_search', 'name_match', NULL, '{verify_email,add_link,request_review}', 'fab91d4369c936c0d942e35396ef344e120cae71453effbb44c2c0af40caa3d6'),
	('ver_069fef0790e94006a7955a9dcb4ffd97', 0, 0, 'employment', 47, NULL, 'verified', 0.98, 'anchored', 'structured', 'email', 'possession', '2028-12-24', '{}', 'e8f7862a95392e60dd85fbe40d0e5efa0750f1543004d275428e6d630baaad1c'),
	('ver_dc8201eda9f12eb7578f08006442a898', 0, 0, 'employment', 47, NULL, 'verified', 0.99, 'anchored', 'structured', 'web_search', 'name_match', '2028-12-24', '{}', '252aeb3d4da08d2770d7800555bf842a0ecac9bac422f82a14554f3241a03393');
INSERT INTO public.checks VALUES
	('ver_193aad70fa5cf8a28aae1c1f240eb821', 'holder', 'done', 'rules', '2026-12-25 10:17:35.703+00'),
	('ver_5042532f134202a59acab58841bbd6f9', 'doubted', 'done', 'rules', '2026-12-25 10:17:36.234+00'),
	('ver_069fef0790e94006a7955a9dcb4ffd97', 'mailed', 'done', 'rules', '2026-12-25 10:17:36.674+00'),
	('ver_dc8201eda9f12eb7578f08006442a898', 'visitor', 'done', 'rules', '2026-12-25 10:17:37.641+00');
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
	(47, 'Brindlewick Capital', '{Brindlewick}', '{brindlewick.example}', 'banking', NULL, NULL, NULL, NULL, NULL, '{-1638162835,1741617341,-742635413,-1850435515,-601689235,-144965971,956986391,1042674889,535746609,1280151092,-23570254,-223421025,1143893124,1032130156,1994088615,-1919266673,-684136482,-1723027462,1740739122,-400500365,741550528,-1061251334}'),
	(49, 'University of Elderfen', '{}', '{elderfen.example}', 'education', NULL, NULL, NULL, NULL, NULL, '{477771879,304328204,-1776980516,727046335,-583986414,-1390846669,1905889988,-124945664,844345804,-647713663,-813377079,503956180,-912886043,-829418601,-1878276536,-1740456326,-1664654164,468834640,-1670798906,1630524995,-81812823,1157133399,-1579335519}'),
	(48, 'Tarnmouth Mills', '{"Hollowmere Trust"}', '{tarnmouth.example}', 'manufacturing', NULL, NULL, NULL, NULL, NULL, '{687099999,-1862045991,1439379739,1478731689,1938706908,611690336,-1245361835,-365035192,188082840,-1164831693,-788247339,1999731338,-642757541,-1845811918,580327931,-354376104,-73456206,150946152,-1650600975,1255341685,-282603687,1796711685,-241942877,-164091217,-2102045125,2102118934,1898075570,1417455030,-290018791,-1391523507,-1055695770,1749237156,1755811025,174931257,987982491,1474399137,-1569540842,2069395991}');
INSERT INTO public.company_merges VALUES
	(50, 48);
INSERT INTO public.company_names VALUES
	('0a612afdc37874eab3c8f56870929506df6d4e536b27f95974b986ae40eecc34', 47, false),
	('03c6bbe84663f5bf6531902799bb0bf6bc9ab796c63da5821d7d42a719136afb', 47, true),
	('4214f56a4b2cc1a082b14000e347725931c03e18a656837d595f1a1b8400eed3', 49, false),
	('b52378f63d7511ae2b7d8a945badfa9e5b2b46ebe196764918092c320b006bbd', 48, false),
	('6048e856d8d612b163d8c33222ca304281d2c88c7a4b3cb458e09865590391e4', 48, true);
INSERT INTO public.company_ratings VALUES
	('holder', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', 'name_match', DEFAULT, false, '2026-12-25', 1),
	('mailed', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', 'possession', DEFAULT, false, '2026-12-25', 1),
	('rater-1', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-2', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-3', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-4', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1),
	('rater-5', 47, 4, 5, NULL, NULL, NULL, NULL, '{compensation:positive}', NULL, DEFAULT, false, '2026-12-25', 1);
INSERT INTO public.email_challenges VALUES
	('fdea5d9941935587ab68221c9ca3ce0eee358e0676db79b8e3e5e6adb6f3635f', 'mailed', 'confirmed', '2026-12-25 10:27:36.303+00', 0, NULL, NULL, 'employment', 47, NULL, NULL, NULL, 'ver_069fef0790e94006a7955a9dcb4ffd97'),
	('4e878e37c858636b0b0fe0a7a7a7589bf2732dcc7f476cfdc7304a6cb63370f8', 'waiting', 'sent', '2026-12-25 10:27:36.77+00', 0, '99c32683669cb7dfe4a949108386d6be4ff52a6abf91bc66d84384c3c876c2e6', 'f670e2aedf330dd3389d69bad5c28d6272f3b2e6d338ad79b58a450ed0e8baa0', 'employment', 47, NULL, NULL, NULL, NULL);
INSERT INTO public.events VALUES
	('evt_806d89a1b34938caf2e7ee3cc0cba9e6', 1, 'verification.completed', 'holder', NULL, 'ver_193aad70fa5cf8a28aae1c1f240eb821', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:17:36.196+00', 1, '2026-12-25 10:17:41.595+00', 404),
	('evt_d80f13dbb1c681ac63720f77e244d802', 2, 'verification.completed', 'doubted', NULL, 'ver_5042532f134202a59acab58841bbd6f9', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:17:36.277+00', 1, '2026-12-25 10:17:41.68+00', 404),
	('evt_7531832d6ddec7a3623cf3a9e6e7fd1d', 3, 'review.opened', 'doubted', NULL, NULL, 'rev_a71c408bdf06e1910805279cfd43e0c3', 0, 'employment', 47, NULL, NULL, NULL, 'weak_source', NULL, '2026-12-25 10:17:36.282+00', 1, '2026-12-25 10:17:41.85+00', 404),
	('evt_433895bfec78810187b4847057d4889b', 4, 'verification.completed', 'mailed', NULL, 'ver_069fef0790e94006a7955a9dcb4ffd97', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:17:36.694+00', 1, '2026-12-25 10:17:42.833+00', 404),
	('evt_4c1cf3244d09dd2ffffae1035795d0a7', 5, 'verification.completed', 'visitor', NULL, 'ver_dc8201eda9f12eb7578f08006442a898', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:17:38.018+00', 0, '2026-12-25 10:18:08.485+00', NULL),
	('evt_31f6698758b4ca103b4cb811b85da237', 7, 'user.erased', NULL, 'kTO8YUf2DZsjac0XxTsZIyaTXQHy3ZEMXgJv1EwWsMGVl5yHyBCc4kL3MW6FAFzXW8cwOBGdQwBENwznG7D-BFIn37_njh_PFWJrhIAKcddeLfevmdZgsD61nbt1k4pa05r7j3hfTK2wwyoN6wgJP8jj5fnWkQeTA1_efjb8JREqbGsiLl5AZnEhMucovV5Jm6CKlsxwkN9rvceh', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 10:17:38.248+00', 0, '2026-12-25 10:18:08.485+00', NULL);
INSERT INTO public.guard_marks VALUES
	('22a50a9093e93385f9a295d7ba4357d2fcbca8f0d3e92e6d5d547f3588eabc69', '2028-12-10', '{cdbec7a2066cc9ed}');
INSERT INTO public.idempotency_keys VALUES
	('c6787c174c5763ac944d863ba278d6381542bb36a57782048d67bd417f111b1e', 'holder', 'ver_193aad70fa5cf8a28aae1c1f240eb821', '2026-12-26 10:17:35.699+00');
INSERT INTO public.installation VALUES
	(true, 'a1d8446ede5f0d1f37edcdad7270531e6b04ba6a337c987fcef01562532a7d0d');
INSERT INTO public.kysely_migration VALUES
	('0001-companies', '2026-12-25T10:17:34.583Z'),
	('0002-verifications', '2026-12-25T10:17:34.611Z'),
	('0003-possession', '2026-12-25T10:17:34.619Z'),
	('0004-sessions', '2026-12-25T10:17:34.632Z'),
	('0005-ratings', '2026-12-25T10:17:34.643Z'),
	('0006-upkeep', '2026-12-25T10:17:34.662Z'),
	('0007-oversight', '2026-12-25T10:17:34.676Z');
INSERT INTO public.kysely_migration_lock VALUES
	('migration_lock', 0);
INSERT INTO public.paces VALUES
	('109b77b68bb32290c9126e4ec02027cfa226565d2198c56e03888f74d67950ad', 1798194035672),
	('092d3b3937dcc0edc9e0b01205632a7906af369de92617a17d6a5ce78d2913e7', 1798195583689),
	('63b4ec6c49a5c7710f12cc60922d54263d884dff91de6e057fe24dc3b37fef31', 1798194036228),
	('1bf187be21154ffc87e9dcb9a73cbc075cb38fc2844da76ea2fd1346e5bbd8e1', 1798195584230),
	('b755618fcc68fa2156d6442173b4b3a2a7f3d649f2ee9330098b51f9e1f5f48f', 1798194576305),
	('88a39b32554f1890727b2ab15b91ead8fea537dcd64e9c061aab3e5ed4d16489', 1798199616306),
	('3aeecc98114c7e2de68edf8f982962452b6782106037fd2168518662a73773f4', 1798194576307),
	('61b93d7ffe3ebcf452f1713bb17b585f5931f7981c5ed64ce304bd5857311a29', 1798202496308),
	('c9d5d6b2df6c20060ada092adb1991eb0a6bf7bbd942cac89e25e4a5bf1348f9', 1798194576771),
	('e0ce814dcdcefb9f4138a1270aea1b0865003ea57efe6c6224b9fb3497d4de67', 1798199616772),
	('adb628065287e1ba5fd2f1af492cdc3c8e6d2f638daa85885f879eda745f2b35', 1798194576773),
	('bb66bd35c2035166649d35974eb8816630c3dd37fef707334e141cf3887f5926', 1798202496774),
	('93545bf26ac1f677e746c776cd9e455cb774a0312215a2f2876b52fabc51e4b6', 1798194036997),
	('0f89f154b66556bb37921807c3c7388d996e5c6e0f02171a536ec4d0e5b03b33', 1798195584999),
	('6075148746403ca0f1324385587b499f86592add663002f7747bee8d894a3fe5', 1798194037035),
	('d1345b19ffe760f8c5a839f37fee4a5886df4cda01b37252891c7536d489b254', 1798195585036),
	('77adde277190eb0a1ba2f4afb4bf944359e49a3355dc10ece45d82b0cea20e9e', 1798194037057),
	('fc7929f3f6de7093f54dc057bcb1f8980c4482fb13904630b52bc186bd90a758', 1798195585057),
	('a1deb38678e32f574387151520954adae938d1bb500d3999967c2b5692fca49a', 1798194037075),
	('4e2188c59dcab658a9a2b418834c919283d03509b1740a563a2619e12c6269f0', 1798195585075),
	('3d72bb8d2e5e3ebe092ff108aa6195a9fb999704052df8e438ff98dee8da584f', 1798194037092),
	('6a7367ca6376013f82e456792b6fa8fc2d83a70c1007d7ab1886677fbd76c3d8', 1798195585093),
	('271a8331ea401d7a7ab2a0fc1f04ac717e220d1ba1026a26910d7e9283ee62cb', 1798194037112),
	('33226a2ad8cca356695d5bd7d288bfd6911cfe56d8fbdf1c1d4f4c2ae54446d4', 1798195585113),
	('fff9a0afe43ba9115a5908fc6f33e369be8a6bb48dcc7ccc079532af3a0011c2', 1798194037132),
	('bf18ec64ba466b50e26ccb6bbb92b030e0c79fbc86060380a72a2d5600016051', 1798195585133),
	('a0837b8e93233532b11a3e3192909054cbc0ebb40cecfd6fcbd6117ef1a5eb25', 1798194217635),
	('967dd42f2fef2b48baf29bbcd6636fe2e6dab7514e412c761f61f7c2bc649a9f', 1798197313638),
	('0594ca34b8c611672665f0c2ace748533c9a43365c58f7123f48029cc402587c', 1798194038187),
	('7834737ed7449e5309b8fa0d1787823277b16160e352bd8a6f6bcf094487d81e', 1798195586188),
	('f7bfa992e8e1ead3366b76d30aba91b530d360f4db03ee49cee58668b712a850', 1798193858800),
	('06da428a6b474e463c7933cec30a6243991eafce8a822cf8751de169e29ed673', 1798193911855);
INSERT INTO public.proof_checkpoints VALUES
	(6, '2026-12-25', 'eyJhbGciOiJFZERTQSIsInR5cCI6InZ0Zi1jaGVja3BvaW50Iiwia2lkIjoibU9vbThrV0k5R2R6UExDblhfT2dTY2hITjZlcUdremoxc1RtdlhJaDViayJ9.eyJ2IjoxLCJwb3NpdGlvbiI6NiwiaGFzaCI6ImQ4MjU4MTk0ZGYxZTI5YWFhNjMwMmI4YmMzYzQ1YjU5OTE3ZjYwMmQ0MTE2ZmMwZTRkMmE1ODRiMzhkMDAzYjkiLCJkYXkiOiIyMDI2LTEyLTI1In0.YR-XrNloQjIHb9CibibLjPtjEw5DjrCi-X1RJOixEBfMVW4S4jU6LsyvbfGgPPp9U3ASlbAVjxJ8A1XE-8T1Bw');
INSERT INTO public.proof_log VALUES
	(1, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.99, '2d82b7a749fe04fc3df06d7a0e242a66bcedb62959ed04bfdfda1c92fe105f31', '0000000000000000000000000000000000000000000000000000000000000000', '3ec8566ec89b508694eaf32aa940d7d66744692541d1ce9d9c75a997044206c9'),
	(2, '2026-12-25', 'education', 'structured', 'verified', 'anchored', 0.95, 'a45a576417c621234de76d22a9f89f1b14fcc4250eb74e75c8d28326f6400a4f', '3ec8566ec89b508694eaf32aa940d7d66744692541d1ce9d9c75a997044206c9', '965617274cd7fdc80bd1d07d611326963ed849b7672a248b7c270f38df7c16ef'),
	(3, '2026-12-25', 'employment', 'structured', 'needs_review', 'weak_source', 0.68, 'fab91d4369c936c0d942e35396ef344e120cae71453effbb44c2c0af40caa3d6', '965617274cd7fdc80bd1d07d611326963ed849b7672a248b7c270f38df7c16ef', '599d3346594d0f9dabf13cdfbd13516cf7ab1b3131f76070dce5fa5c8c480a18'),
	(4, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.98, 'e8f7862a95392e60dd85fbe40d0e5efa0750f1543004d275428e6d630baaad1c', '599d3346594d0f9dabf13cdfbd13516cf7ab1b3131f76070dce5fa5c8c480a18', 'd28e47641feb9ebd65efbe75dc548e9a16dcea90e9ddfd7950eff4459999b78b'),
	(5, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.99, '252aeb3d4da08d2770d7800555bf842a0ecac9bac422f82a14554f3241a03393', 'd28e47641feb9ebd65efbe75dc548e9a16dcea90e9ddfd7950eff4459999b78b', '37739414306a485814cef9c78d854d6adac74ae3c237eb4d496abff31f78e727'),
	(6, '2026-12-25', 'employment', 'structured', 'verified', 'anchored', 0.99, '080e7e4c29f810eeadb426ebfdb2e10e58cdcdca39d0b3c6b5fa3390d0036aa4', '37739414306a485814cef9c78d854d6adac74ae3c237eb4d496abff31f78e727', 'd8258194df1e29aaa6302b8bc3c45b59917f602d4116fc0e4d2a584b38d003b9');
INSERT INTO public.proof_log_end VALUES
	(true, 6, 'd8258194df1e29aaa6302b8bc3c45b59917f602d4116fc0e4d2a584b38d003b9');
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
	('doubted', '2026-12-25 10:17:38.304912+00');
INSERT INTO public.reviews VALUES
	('rev_a71c408bdf06e1910805279cfd43e0c3', 1, 'doubted', 'employment', '47', 'ver_5042532f134202a59acab58841bbd6f9', 0, false, 'weak_source', 0.68, '2026-12-25', NULL);
INSERT INTO public.session_offers VALUES
	('ses_828139d70cbbdd388caa25446a5d737f', 0, 'employment', 47, NULL, false, NULL, NULL, DEFAULT);
INSERT INTO public.session_results OVERRIDING SYSTEM VALUE VALUES
	('ses_828139d70cbbdd388caa25446a5d737f', 1, 'employment', 47, NULL, DEFAULT, true, 'verified', 0.99, 'anchored', 'structured', 'web_search', 'name_match', '{}');
INSERT INTO public.sessions VALUES
	('ses_828139d70cbbdd388caa25446a5d737f', 'visitor', 'c0cd6c4bb7f6d752d36bafc8444508f0a437d68ef3dc01a06998a439d733eb3b', '2148bd722fc4c9b9b59a92d3cf4fc7e2007a4fdcf2c8106a1db1501cb06814a7', 'eb5154e5895c35af506ad0af8503d3865d80c263bb43412be5985bbf821e0cd9', NULL, true, false, '2026-12-25 10:17:37.174+00', '2026-12-25 11:17:37.174+00');
INSERT INTO public.sign_ins VALUES
	('ses_828139d70cbbdd388caa25446a5d737f', '2565be5c99b55ad4abbaea76afd7afed497a143d87221b954663a7969aa8fa90', '2026-12-25 10:27:38.169+00');
INSERT INTO public.sweeps VALUES
	('swp_ed288bea3b2e5c7ca7d0b4da50e71a56', 'done', '2026-12-25 10:17:38.256+00', '2026-12-25 10:18:08.301+00', 0, 0, 0, 0);
INSERT INTO public.tallies VALUES
	('2026-12-25', 'structured', 'web_search', 'needs_review', 'weak_source', 1),
	('2026-12-25', 'structured', 'email', 'verified', 'anchored', 1),
	('2026-12-25', 'structured', 'web_search', 'verified', 'anchored', 4);
INSERT INTO public.users VALUES
	('doubted', 'b62644224661e740c1f9e7517a2d5f6d87929822a458ec0f92235863d40dbe2d', true, 0),
	('waiting', '8bc916a9cb2c2671f5fbc3b90393213d5a54a2b064ceb2f9efc50082a67e71be', false, 0),
	('holder', 'a9cf67e7251dab6eadaafb1065f101b7d12ece2cb0ed53f45b98a83805ac5c87', true, 0),
	('mailed', '040b5ca488181e49d1374ecb482773de52dec9115c1d05f9d8e626934eafaf9e', false, 0),
	('rater-1', '8aa2f6173b0cfc1dd85ce6fda8b431d7eebb48198b1df594dcfc797b39565e1b', false, 0),
	('rater-2', '690ada16c0a2abf8827d95a3b2f68e9de1f33adf2b3880f96966eb4d849a9e6d', false, 0),
	('rater-3', '120211b305d0e490e2c041b70e9678f5fa7e6bf1575ba86ad2a1173b32d91f3a', false, 0),
	('rater-4', '86d47de038b00bb5fe0fb474007db5e1d7958913814835862b8153ea0f4b25da', false, 0),
	('rater-5', 'c9102f9e805a5090f36b9f26b1da94057bc98c570a786f8949917d40c0a231a3', false, 0),
	('visitor', 'be60a95869085b36ac04ed9cc3d3c5314e5e133a70df7b956bd1bfadad91d5e8', true, 0);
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
