import { expect, test } from 'vitest'
import { levelOfTitle, titleAgrees } from './titles.ts'

test.each([
  ['VP', 'She is a Vice-President at Acme'],
  ['Vice President', 'SVP, Acme'],
  ['VP of Engineering', 'Vice President, Engineering at Acme'],
  ['VP Engineering', 'the engineering V.P. of Acme'],
  ['CFO', 'was named chief financial officer'],
  ['Sr. Software Engineer', 'Senior SWE @ Acme'],
  ['engineer', 'Staff Engineer'],
  ['Founder & CEO', 'CEO and co-founder of Acme'],
  ['CEO', 'President and Chief Executive Officer'],
  ['CIO', 'Chief Investment Officer'],
  ['Managing Director', 'MD at Acme'],
  ['Chairman', 'the chairwoman of Acme'],
  ['Chief of Staff', 'Chief of Staff at Acme'],
  ['assistant to the CEO', 'Assistant to the Chief Executive'],
  ['Head of Research and Development', 'head of research & development'],
  ['crew member', 'a crew member at Acme'],
  ['sommelier', 'the sommelier at Acme'],
  ['Director', 'Executive Director of Acme'],
  ['Manager', 'Mira Quillfeather - Product Manager - Acme'],
])('%s agrees with "%s"', (claimed, text) => {
  expect(titleAgrees(claimed, text)).toBe(true)
})

test.each([
  ['CEO', 'assistant to the CEO'],
  ['CEO', 'Deputy CEO'],
  ['CEO', "the CEO's assistant"],
  ['CEO', 'reports directly to the CEO'],
  ['CEO', 'worked under CEO Tom Voss'],
  ['President', 'vice president'],
  ['President', 'the Office of the President'],
  ['VP', 'Assistant Vice President'],
  ['Senior VP', 'VP of senior care'],
  ['VP of Sales', 'VP of Engineering'],
  ['Senior Engineer', 'Engineer'],
  ['Professor', 'Assistant Professor'],
  ['Director', 'the board of directors'],
  ['Executive', 'Executive Assistant'],
  ['Chief Information Officer', 'Chief Investment Officer'],
  ['Founder and CEO', 'CEO of Acme'],
  ['', 'CEO'],
])('%s does not agree with "%s"', (claimed, text) => {
  expect(titleAgrees(claimed, text)).toBe(false)
})

test.each([
  ['Marketing Intern', 'junior'],
  ['Jr. Developer', 'junior'],
  ['Software Engineer', 'mid'],
  ['Account Executive', 'mid'],
  ['Executive Assistant to the CEO', 'mid'],
  ['Sr. Analyst', 'senior'],
  ['Lead Data Scientist', 'senior'],
  ['Assistant Vice President', 'senior'],
  ['Head of Sales', 'director'],
  ['Senior Director', 'director'],
  ['Chief Risk Officer', 'executive'],
  ['Managing Director', 'executive'],
  ['was an analyst, and is now CFO', 'executive'],
  ['likes long walks', undefined],
])('the level of "%s" is %s', (text, level) => {
  expect(levelOfTitle(text)).toBe(level)
})
