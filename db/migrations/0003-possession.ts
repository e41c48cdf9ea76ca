export const possession = `
-- Kept for a day. The challenge's id is not here, only its digest, and both secrets below are locked with that id.
create table email_challenges (
  digest digest primary key,
  user_id user_id not null references users on delete cascade,
  state text not null check (state in ('sending', 'sent', 'replaced', 'confirmed')),
  expires_at timestamptz not null,
  tries smallint not null default 0 check (tries between 0 and 5),
  code digest,
  masked_mailbox digest,
  -- What the code proves.
  type result_type check (type in ('employment', 'certification')),
  company_id bigint,
  value text,
  credential_ends_on date,
  -- For answering a confirmation that is repeated with its Idempotency-Key.
  idempotency digest,
  check_id public_id,
  foreign key (type, value) references claim_values,
  check ((state = 'sent') = (code is not null)),
  check ((code is null) = (masked_mailbox is null)),
  check ((state = 'sending') = (type is null)),
  check (num_nonnulls(company_id, value) = num_nonnulls(type))
);
create index on email_challenges (user_id);
create index on email_challenges (expires_at);

-- The durable guard. A row for each mailbox would share its place and transaction number with the user's own row,
-- so the marks of one company and season are kept together, sorted.
create table guard_marks (
  subject digest not null,
  lapses_on date not null,
  marks text[] not null check (array_to_string(marks, '') !~ '[^0-9a-f]'),
  primary key (subject, lapses_on)
);
`
