import { describe, expect, test } from 'vitest'
import { FAULTS, lookUp, queryOf, setupFrom, startRegistry } from './support.ts'

const [server, stranger] = [await startRegistry(), await startRegistry()]
const directoryOf = (directory) =>
  setupFrom({ certifications: { FRM: { directory: { url: `${server.url}/find?q={name}&key=sesame`, ...directory } } } })
const FRM = { certification: 'FRM' }
const MIRA = { name: 'Mira Okafor', number: 'F-0042', status: 'Active' }

describe('in JSON', async () => {
  const fields = { name: 'name', number: 'number', status: 'status' }
  const setup = await directoryOf({ format: 'json', rows: '$.data.items[*]', fields, next: 'links.next' })
  const list = (items, next?) => ({ json: { data: { items }, links: { next } } })

  test.each([
    ['confirmed', [MIRA, { ...MIRA, name: 'Musa Okafor', number: '7' }]],
    ['nothing', []],
    ['nothing', null],
    ['revoked', [{ ...MIRA, status: 'Revoked' }]],
    ['ambiguous', [{ ...MIRA, status: undefined }]],
    ['ambiguous', [MIRA, { ...MIRA, number: '7' }]],
    ['unavailable', [{ full_name: 'Mira Okafor' }]],
  ])('%s for the rows %j', async (standings, items) => {
    server.answer(() => list(items))
    expect(await lookUp(setup, FRM)).toMatchObject({ standings })
  })

  test.each([
    ['ambiguous', {}],
    ['ambiguous', { expiry: '2019-01-31' }],
    ['revoked', { status: 'Revoked' }],
    ['confirmed', { expires: null }],
    ['confirmed', { expires: '' }],
    ['expired', { expires: '2019-01-31' }],
  ])('%s where an expiry is expected and the row has %j', async (standings, more) => {
    const dated = await directoryOf({ format: 'json', rows: 'data.items', fields: { ...fields, expires: 'expires' } })
    server.answer(() => list([{ ...MIRA, ...more }]))
    expect((await lookUp(dated, FRM)).standings).toBe(standings)
  })

  test('a row that is found by its number, whatever the name, is no echo', async () => {
    server.answer(() => list([MIRA]))
    expect((await lookUp(setup, { ...FRM, number: MIRA.number })).standings).toBe('confirmed')
  })

  test.each(['n/a', 'f-7'])('an echoed row is none, though its number reads %s', async (number) => {
    server.answer((request) => list([{ ...MIRA, name: queryOf(request).q, number }]))
    expect((await lookUp(setup, { ...FRM, number: 'F 7' })).standings).toBe('nothing')
  })

  test.each(FAULTS)('%s is an outage', async (_fault, reply, outcome) => {
    server.answer(() => reply)
    expect(await lookUp(setup, FRM)).toMatchObject({
      standings: 'unavailable',
      reports: [{ source: 'directory:FRM', outcome }],
    })
  })

  test('an error beside an empty list is an outage', async () => {
    server.answer(() => ({ json: { data: { items: [] }, error: { code: 7 } } }))
    expect((await lookUp(setup, FRM)).standings).toBe('unavailable')
  })

  test("pages are followed on the directory's own origin, and its key is not shown", async () => {
    server.answer((request) =>
      queryOf(request).page ? list([MIRA]) : list([{ ...MIRA, name: 'Tom Reed' }], '?page=2'),
    )
    const { record } = await lookUp(setup, FRM)
    expect(record).toMatchObject({ standing: 'confirmed', capture: { url: `${server.url}/find` } })
    server.answer(() => list([], `${stranger.url}/find`))
    expect((await lookUp(setup, FRM)).standings).toBe('unavailable')
    expect(stranger.requests).toEqual([])
  })

  test('with more pages than are read, only a number settles it', async () => {
    server.answer(() => list([MIRA], '?more'))
    expect((await lookUp(setup, FRM)).standings).toBe('ambiguous')
    expect((await lookUp(setup, { ...FRM, number: 'f 0042' })).standings).toBe('confirmed')
  })

  test('a name stays a value in a query, a form and a JSON body', async () => {
    const name = 'Dr. Mira O’Kafor-Vale, PhD'
    const template = { url: `${server.url}/find?q={name}`, format: 'json', rows: 'data.items', fields }
    server.answer(() => list([]))
    const claim = { ...FRM, number: '1&admin="x"' }
    await lookUp(await directoryOf({ ...template, form: { last: '{last_name}', id: '{number}' } }), claim, { name })
    await lookUp(await directoryOf({ ...template, json: { who: { first: '{first_name}', id: '{number}' } } }), claim, {
      name,
    })
    const [form, json] = server.requests
    expect(queryOf(form)).toEqual({ q: 'Mira O’Kafor-Vale' })
    expect(Object.fromEntries(new URLSearchParams(form.body))).toEqual({ last: 'O’Kafor-Vale', id: claim.number })
    expect(JSON.parse(json.body)).toEqual({ who: { first: 'Mira', id: claim.number } })
  })

  test('a directory of numbers is sent no name, and is not asked without one', async () => {
    const byNumber = await directoryOf({ url: `${server.url}/holders/{number}`, format: 'json', rows: '$', fields })
    server.answer({ '/holders/F-0042': { json: MIRA } })
    expect((await lookUp(byNumber, FRM)).asked).toBe(0)
    expect((await lookUp(byNumber, { ...FRM, number: 'F-0042' })).standings).toBe('confirmed')
    expect((await lookUp(byNumber, { ...FRM, number: '..' })).standings).toBe('nothing')
    expect(server.requests.map(({ path }) => path)).toEqual(['/holders/F-0042', '/holders/-'])
  })
})

describe('in HTML', async () => {
  const selectors = {
    rows: 'table tr',
    fields: { name: 'td:first-child', expires: 'time@datetime' },
    next: 'a[rel=next]',
  }
  const setup = await directoryOf(selectors)
  const page = (request, rows = '', more = '') => ({
    body: `<title>Results for ${queryOf(request).q}</title><h1>FRM holders named ${queryOf(request).q}</h1><table><tr><th>Name</th></tr>${rows}</table>${more}`,
  })

  test('a row is read from the second page, with its expiry', async () => {
    const row = '<tr><td><b>Okafor</b>,<br>Mira</td><td><time datetime="2028-02-29">soon</time></td></tr>'
    server.answer((request) =>
      queryOf(request).page ? page(request, row) : page(request, '', '<a rel=next href="?page=2">Next</a>'),
    )
    expect((await lookUp(setup, FRM)).record).toMatchObject({ standing: 'confirmed', validUntil: '2028-02-29' })
  })

  test.each([
    ['in a heading', () => ''],
    ['in a notice among the rows', (name) => `<tr><td>No results for ${name}</td></tr>`],
    ['as a row of its own', (name) => `<tr><td>${name.toUpperCase()}</td><td>has no record</td></tr>`],
    ['beside an empty-looking expiry', (name) => `<tr><td>${name}</td><td><time datetime="—"></time></td></tr>`],
  ])('a query that is echoed %s is not a row', async (_where, rowsFor) => {
    server.answer((request) => page(request, rowsFor(queryOf(request).q)))
    expect((await lookUp(setup, FRM)).standings).toBe('nothing')
  })

  test('an echo without its accents is still an echo, with selectors or without', async () => {
    server.answer((request) => ({
      body: `<p>Holders of the FRM</p><table><tr><td>${queryOf(request).q.replace('á', 'a')}</td></tr></table>`,
    }))
    const person = { name: 'Mira Okáfor' }
    expect((await lookUp(setup, FRM, person)).standings).toBe('nothing')
    expect((await lookUp(await directoryOf({}), FRM, person)).pages).toMatchObject([{ text: 'Holders of the FRM' }])
  })

  test('a row with nothing but a name counts when an invented name gets none', async () => {
    server.answer((request) =>
      page(request, queryOf(request).q === 'Mira Okafor' ? '<tr><td>Mira Okafor</td></tr>' : ''),
    )
    const namesOnly = await directoryOf({ ...selectors, fields: { name: 'td' } })
    expect((await lookUp(namesOnly, FRM)).standings).toBe('confirmed')
  })

  test.each([
    ['ambiguous', '2019-01-31'],
    ['ambiguous', '<time>2019-01-31</time>'],
    ['confirmed', '<time datetime=""></time>'],
  ])('%s where the cell of the expiry holds %s', async (standings, cell) => {
    server.answer((request) =>
      page(request, queryOf(request).q === 'Mira Okafor' ? `<tr><td>Mira Okafor</td><td>${cell}</td></tr>` : ''),
    )
    expect((await lookUp(setup, FRM)).standings).toBe(standings)
  })

  test.each([
    ['Name,Credential,Expires', 'FRM,2019-01-31', 'expired', false],
    ['Name,Credential,Expires', 'FRM,2029-01-31', 'confirmed', true],
    ['Name,Credential,Current', 'FRM,No', 'expired', false],
    ['Name,Town,Credential,Expires', ',FRM,2019-01-31', 'ambiguous', false],
    ['Who,What,Valid until', 'FRM,2019-01-31', 'nothing', false],
    ['Name,Course,Status', 'Pottery,Active', 'nothing', true],
    ['Name,Credential,Earned', 'FRM,2019-01-31', 'nothing', true],
  ])('with no selectors, under %s the row %s gives %s', async (headers, cells, standings, isOnPage) => {
    const table = `<table><tr><th>${headers.replaceAll(',', '<th>')}<tr><td>Mira Okafor<td>${cells.replaceAll(',', '<td>')}</table>`
    server.answer((request) => ({ body: `<h1>Members</h1>${queryOf(request).q === 'Mira Okafor' ? table : ''}` }))
    const found = await lookUp(await directoryOf({}), FRM)
    expect([found.standings, found.pages[0].text.includes('Okafor')]).toEqual([standings, isOnPage])
  })

  test('a challenge, or a page that is now drawn by a script, is an outage and not an empty list', async () => {
    server.answer(() => ({ body: '<p>Please complete the CAPTCHA.</p>' }))
    expect((await lookUp(setup, FRM)).standings).toBe('unavailable')
    server.answer(() => ({ body: '<div id="app"></div><script src="app.js"></script>' }))
    expect((await lookUp(setup, FRM)).standings).toBe('unavailable')
    const strict = await directoryOf({ ...selectors, no_results: '.none' })
    server.answer(() => ({ body: '<p>Welcome to our new site</p>' }))
    expect((await lookUp(strict, FRM)).standings).toBe('unavailable')
    server.answer(() => ({ body: '<p class="none">Nobody found</p>' }))
    expect((await lookUp(strict, FRM)).standings).toBe('nothing')
  })

  test('with no selectors the page is handed on, without its echoes', async () => {
    server.answer((request) =>
      page(request, queryOf(request).q === 'Mira Okafor' ? '<tr><td>Mira Okafor</td><td>FRM</td></tr>' : ''),
    )
    const { pages, records } = await lookUp(await directoryOf({}), FRM)
    expect(records).toEqual([])
    expect(pages).toMatchObject([{ origin: 'registry', title: '', text: 'Name\nMira Okafor | FRM' }])
  })
})
