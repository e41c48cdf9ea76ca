import * as z from 'zod'
import { PageQuery, pageOf } from '../../contract/api/fields.ts'
import { CreatedKey, Key, KeyId, NewKey } from '../../contract/api/keys.ts'
import { json, noContent, pageFrom, type Route, route } from '../http/route.ts'

export const keyRoutes: Route[] = [
  route({
    method: 'post',
    path: '/v1/keys',
    id: 'createKey',
    summary: 'Make an API key',
    access: ['admin'],
    body: NewKey,
    responses: { 201: CreatedKey },
    handle: async ({ body }, { keeper, idempotency }) =>
      json(await keeper('keys.create', { ...body, idempotency }), 201),
  }),
  route({
    method: 'get',
    path: '/v1/keys',
    id: 'listKeys',
    summary: 'List the API keys',
    access: ['admin'],
    query: PageQuery,
    responses: { 200: pageOf(Key) },
    handle: async ({ query }, { keeper }) => json(pageFrom(await keeper('keys.list', {}), query)),
  }),
  route({
    method: 'delete',
    path: '/v1/keys/{id}',
    id: 'revokeKey',
    summary: 'Revoke an API key',
    access: ['admin'],
    params: z.object({ id: KeyId }),
    responses: { 204: null },
    handle: ({ params }, { keeper }) => keeper('keys.revoke', params).then(noContent),
  }),
]
