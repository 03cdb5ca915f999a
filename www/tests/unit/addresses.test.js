import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { isLocal, markdownLink } = await importSource('screens/addresses');

test('a file and every spelling of loopback are local, and names that only look so are not', () => {
  const local = ['localhost:8000', 'a.localhost', '127.0.0.1', '127.8.9.10', '127.1', '[::1]:80', '0.0.0.0'];
  const elsewhere = ['octocat.github.io', 'localhost.example', '127.0.0.1.example', 'notlocalhost', '192.168.1.2'];
  expect([...local, ...elsewhere].filter((host) => isLocal(new URL(`http://${host}/`)))).toEqual(local);
  expect(isLocal(new URL('file:///site/index.html'))).toBe(true);
});

test('a bracket in an address does not end its Markdown link', () => {
  expect(markdownLink('Go', 'https://a.example/(b)/#c')).toBe('[Go](https://a.example/%28b%29/#c)');
});
