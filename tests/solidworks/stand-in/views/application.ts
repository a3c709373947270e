import { dirname, parse } from 'node:path';
import { dependenciesOf } from '../assembly/model.ts';
import { STRING } from '../constants.ts';
import type { Application } from '../model/application.ts';
import { open, readSaved } from '../model/files.ts';
import { field, View } from '../view.ts';
import { documentView } from './document.ts';

const NO_COMMAND = -3;
const SOME_COMMAND = 8;

export function applicationView(app: Application): View {
  const strings = (): Record<number, string> => ({
    [STRING.partTemplate]: app.template,
    [STRING.assemblyTemplate]: app.template.replace(/prtdot$/, 'asmdot'),
    [STRING.drawingTemplate]: app.template.replace(/prtdot$/, 'drwdot'),
    [STRING.templateFolders]: app.template && dirname(app.template),
  });
  return new View(app, () => true).with('ISldWorks', {
    RevisionNumber: () => `${app.year - 1992}.3.0`,
    GetProcessID: () => app.pid,
    Visible: field(app, 'visible'),
    StartupProcessCompleted: () => app.started,
    CommandInProgress: field(app, 'commandInProgress'),
    GetRunningCommandInfo: () => ({
      CommandID: app.runningCommand === null ? NO_COMMAND : SOME_COMMAND,
      PMTitle: app.runningCommand ?? '',
      IsUiActive: app.runningCommand !== null,
    }),
    GetUserPreferenceStringValue: ({ UserPreference }) => strings()[UserPreference] ?? '',
    GetUserPreferenceToggle: ({ UserPreferenceToggle }) => app.toggles.get(UserPreferenceToggle) ?? false,
    SetUserPreferenceToggle: ({ UserPreferenceValue, OnFlag }) => app.toggles.set(UserPreferenceValue, OnFlag),
    GetUserPreferenceIntegerValue: ({ UserPreferenceValue }) => app.integers.get(UserPreferenceValue) ?? 0,
    SetUserPreferenceIntegerValue: ({ UserPreferenceValue, Value }) => !!app.integers.set(UserPreferenceValue, Value),
    NewDocument({ TemplateName }) {
      const document = app.newDocument(TemplateName);
      return document && documentView(document);
    },
    OpenDoc6({ FileName, Type }) {
      const { document, error, warning } = open(app, FileName, Type);
      return { value: document && documentView(document), Errors: error, Warnings: warning };
    },
    ActivateDoc3({ Name }) {
      const document = app.named(Name);
      if (document) (app.active = document).more.hidden = false;
      return { value: document && documentView(document), Errors: document ? 0 : 1 };
    },
    ActiveDoc: () => app.active && documentView(app.active),
    GetDocuments: () => app.documents.map(documentView),
    CloseDoc({ Name }) {
      const document = Name === '' ? app.active : app.named(Name);
      if (document) app.close(document);
    },
    GetDocumentDependencies2: ({ Document, AddReadOnlyInfo }) =>
      dependenciesOf(Document).flatMap((path) => [parse(path).name, path, ...(AddReadOnlyInfo ? ['False'] : [])]),
    VersionHistory({ FileName }) {
      const year = readSaved(FileName)?.year;
      return year && [`${(year - 2007) * 1000}[${year}/100]`];
    },
    IsSame: ({ Object1, Object2 }) => Number(Object1 !== null && Object1 === Object2),
  });
}
