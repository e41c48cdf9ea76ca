import { openApiDocument } from '../http/openapi.ts'
import { type Route, route } from '../http/route.ts'

export const docsRoutes: Route[] = [
  route({
    method: 'get',
    path: '/docs',
    summary: 'This API as a page',
    access: 'open',
    responses: { 200: 'text/html' },
    async handle(_, { settings }) {
      // The list of routes holds this one, so it can be read only once it is complete.
      const [{ ROUTES }, { referencePage }] = await Promise.all([
        import('./index.ts'),
        import('../pages/reference/reference.ts'),
      ])
      return referencePage(openApiDocument(ROUTES), settings.publicUrl)
    },
  }),
]
