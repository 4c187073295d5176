declare module 'pyodide/pyodide.asm.mjs' {
  type Create = NonNullable<NonNullable<Parameters<typeof import('pyodide').loadPyodide>[0]>['createPyodideModule']>;
  const create: (settings: object) => ReturnType<Create>;
  export default create;
}
