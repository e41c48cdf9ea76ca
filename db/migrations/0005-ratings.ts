export const ratings = `
create domain score as smallint check (value between 1 and 5);
create domain figure as text check (value in (
  'verified', 'unverified', 'assurance', 'culture', 'management', 'compensation', 'growth', 'worklife',
  'topic:management', 'topic:compensation', 'topic:benefits', 'topic:culture', 'topic:growth', 'topic:worklife',
  'topic:job_security', 'topic:work', 'topic:general'));

create table company_ratings (
  user_id user_id not null references users on delete cascade,
  company_id bigint not null references companies,
  overall score not null,
  culture score,
  management score,
  compensation score,
  growth score,
  worklife score,
  -- Such as 'management:negative'. Null without a review.
  topics text[] check (array_to_string(topics, ',', '?') ~
    '^((management|compensation|benefits|culture|growth|worklife|job_security|work|general):(negative|mixed|positive)(,|$))*$'),
  -- The best assurance with which the author was verified here, if that was enough.
  assurance assurance,
  is_verified_rater boolean not null generated always as (assurance is not null) stored,
  is_held boolean not null,
  rated_on date not null,
  -- Orders one user's ratings within a day, without a time of day.
  sequence integer not null,
  primary key (user_id, company_id)
);
create index on company_ratings (company_id);

-- How many raters give each value from 1 to 5: now, and at the last release. Only the second is ever shown.
create table rating_figures (
  company_id bigint not null references companies on delete cascade,
  figure figure not null,
  live integer[] not null check (cardinality(live) = 5 and 0 <= all (live)),
  released integer[] not null check (cardinality(released) = 5),
  is_shown boolean not null,
  released_on date,
  primary key (company_id, figure)
);

-- The raters who differ from a figure's last release, until its next. 0 is no value. An erased rater's row has no user.
create table rating_changes (
  id bigint generated always as identity primary key,
  company_id bigint not null references companies on delete cascade,
  figure figure not null,
  user_id user_id references users on delete cascade,
  released integer[] not null check (released <@ array[0, 1, 2, 3, 4, 5]),
  live integer not null check (live between 0 and 5),
  may_be_back boolean not null
);
create index on rating_changes (company_id);
create index on rating_changes (user_id);
`
