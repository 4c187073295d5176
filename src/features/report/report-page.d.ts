declare module 'virtual:report-page' {
  const page: string;
  export default page;
}
