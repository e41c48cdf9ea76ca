// Every column that a claimant can influence is a number, a day, a digest or a word from a closed list.
export const verifications = `
create domain user_id as text check (value ~ '^[A-Za-z0-9_.:|-]{1,128}$');
create domain public_id as text check (value ~ '^[a-z]{3}_[0-9a-f]{32}$');
create domain confidence as real check (value between 0 and 1);
create domain result_type as text check (value in (
  'employment', 'certification', 'education', 'career_level', 'years_experience', 'industry', 'language', 'comparison', 'other'));
create domain route as text check (value in ('registry', 'structured', 'comparative', 'manual'));
create domain status as text check (value in ('verified', 'needs_review', 'not_verified', 'unavailable'));
create domain reason as text check (value in (
  'anchored', 'anchor_not_found', 'claim_mismatch', 'ambiguous', 'inferred', 'hearsay', 'outdated', 'no_evidence',
  'partly_supported', 'contradiction', 'weak_source', 'credential_expired', 'credential_revoked', 'unknown_company',
  'unknown_certification', 'not_checkable', 'manual_check', 'suspected_abuse', 'source_unavailable', 'model_unavailable',
  'revoked'));
create domain method as text check (value in (
  'web_search', 'cited_link', 'document', 'registry', 'email', 'oidc', 'linkedin_oauth', 'multi_signal', 'manual', 'imported'));
create domain assurance as text check (value in ('name_match', 'reviewed', 'possession'));
create domain strength as text check (value in ('weak', 'own_profile', 'independent', 'authoritative', 'first_hand'));

create table users (
  id user_id primary key,
  ticket_key digest not null,
  has_ticket boolean not null default false,
  -- Goes up at each withdrawal. A ticket has no say over a row of a later generation than its own.
  generation integer not null default 0
);

-- The closed lists, filled at start from the code and the operator's catalogue.
create table claim_values (
  type result_type not null,
  value text not null check (value ~ '^[A-Za-z0-9_-]{1,32}$'),
  primary key (type, value)
);

create table verifications (
  user_id user_id not null references users on delete cascade,
  type result_type not null,
  company_id bigint references companies,
  value text,
  subject text not null generated always as (coalesce(value, company_id::text)) stored,
  is_verified boolean not null,
  confidence confidence not null,
  method method not null,
  assurance assurance not null,
  strength strength not null,
  is_current boolean not null,
  is_revoked boolean not null default false,
  verified_at date not null,
  expires_at date not null,
  credential_ends_on date,
  -- A weaker signal that outlasts the assurance above takes over on this day.
  fallback_from date,
  fallback_assurance assurance,
  fallback_method method,
  fallback_confidence confidence,
  fallback_strength strength,
  generation integer not null default 0,
  -- The sweep's notes: that this was a pass until its day came, the expiry it has announced, and its last renewal.
  has_expired boolean not null default false,
  noticed_for date,
  renewal_tried_on date,
  primary key (user_id, type, subject),
  foreign key (type, value) references claim_values,
  check (num_nonnulls(company_id, value) = 1),
  check ((type in ('employment', 'education')) = (company_id is not null)),
  check (num_nonnulls(fallback_from, fallback_assurance, fallback_method, fallback_confidence, fallback_strength) in (0, 5)),
  check (not (is_verified and is_revoked))
);
create index on verifications (company_id) where company_id is not null;

-- For a host that reads the database itself. The service does not use these, so they may go by the server's clock.
create view user_company_verifications as
  select user_id, company_id, is_verified and expires_at > (now() at time zone 'utc')::date as is_verified,
    confidence, method, assurance, is_current, verified_at, expires_at
  from verifications where type = 'employment';
create view user_verifications as
  select user_id, type, subject as value, is_verified and expires_at > (now() at time zone 'utc')::date as is_verified,
    confidence, method, assurance, verified_at, expires_at
  from verifications where type <> 'employment';

-- Kept for a day. A check stores its results only if its row is still here, which is how erasure wins the race.
create table checks (
  id public_id primary key,
  user_id user_id not null references users on delete cascade,
  state text not null check (state in ('running', 'done', 'failed')),
  judge text check (judge in ('model', 'rules')),
  started_at timestamptz not null
);
create index on checks (user_id);
create index on checks (started_at);

create table check_results (
  check_id public_id not null references checks on delete cascade,
  position smallint not null,
  claim smallint not null,
  type result_type not null,
  company_id bigint,
  value text,
  status status not null,
  confidence confidence not null,
  reason reason not null,
  route route not null,
  method method not null,
  assurance assurance not null,
  expires_at date,
  next_steps text[] not null check (next_steps <@ array[
    'add_title', 'add_period', 'add_link', 'add_badge_link', 'add_number', 'add_other_name', 'choose_company',
    'choose_reading', 'rephrase_claim', 'verify_email', 'check_official_page', 'renew_credential', 'request_review',
    'retry_later', 'contact_operator']),
  head digest not null,
  primary key (check_id, position),
  foreign key (type, value) references claim_values
);

create table idempotency_keys (
  digest digest primary key,
  user_id user_id references users on delete cascade,
  resource text not null check (resource ~ '^([a-z]{3}_[0-9a-f]{32}|[0-9]{1,16})$'),
  expires_at timestamptz not null
);
create index on idempotency_keys (user_id);
create index on idempotency_keys (expires_at);

create table api_keys (
  id public_id primary key,
  digest digest not null unique,
  label text not null check (length(label) <= 100),
  scopes text[] not null check (scopes <@ array['verify', 'read', 'rate', 'explain', 'review', 'admin']),
  created_at date not null,
  revoked boolean not null default false
);

-- Rate limits and the pace of each source, shared by replicas. Unlogged, so that they leave no trail in the WAL.
create unlogged table paces (
  digest digest primary key,
  free_at double precision not null
);
`
