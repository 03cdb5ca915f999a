// What the build provides to the workers.

declare module '*.py' {
  const text: string;
  export default text;
}

declare module '*.rb' {
  const text: string;
  export default text;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const create: import('pyodide').PyodideConfig['createPyodideModule'];
  export default create;
}
