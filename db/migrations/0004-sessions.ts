// A session can be read for a day, and is then purged with all that hangs on it.
export const sessions = `
create table sessions (
  id public_id primary key,
  user_id user_id not null references users on delete cascade,
  link_digest digest not null unique,
  -- Of the link and a cookie together. Set once, by the first browser that presses Start.
  browser_digest digest unique,
  -- With the service's secret, this gives the key of the session's cookies. Without this row they cannot be opened.
  salt digest not null,
  -- The host's own text, from its authenticated call.
  return_url text check (return_url ~ '^https?://[!-~]+$' and length(return_url) <= 8192),
  ticket boolean not null,
  is_completed boolean not null default false,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index on sessions (user_id);
create index on sessions (created_at);

create table session_offers (
  session_id public_id not null references sessions on delete cascade,
  position smallint not null,
  type result_type not null,
  company_id bigint,
  value text,
  is_current boolean not null,
  comparison text check (comparison in ('at_least', 'more_than', 'about')),
  industry text,
  industry_list result_type not null generated always as ('industry') stored,
  primary key (session_id, position),
  foreign key (type, value) references claim_values,
  foreign key (industry_list, industry) references claim_values
);

-- The last try at each subject. What a pass is worth is read from the stored verification, not from here.
create table session_results (
  session_id public_id not null references sessions on delete cascade,
  position bigint not null generated always as identity,
  type result_type not null,
  company_id bigint,
  value text,
  subject text not null generated always as (coalesce(value, company_id::text)) stored,
  has_passed boolean not null,
  status status not null,
  confidence confidence not null,
  reason reason not null,
  route route not null,
  method method not null,
  assurance assurance not null,
  next_steps text[] not null check (next_steps <@ array[
    'add_title', 'add_period', 'add_link', 'add_badge_link', 'add_number', 'add_other_name', 'choose_company',
    'choose_reading', 'rephrase_claim', 'verify_email', 'check_official_page', 'renew_credential', 'request_review',
    'retry_later', 'contact_operator']),
  primary key (session_id, type, subject),
  foreign key (type, value) references claim_values
);

-- The one sign-in that a session has under way. It holds the digest of the OAuth state, and nothing of the account.
create table sign_ins (
  session_id public_id primary key references sessions on delete cascade,
  state_digest digest not null,
  expires_at timestamptz not null
);
`
