import { openEmbeddedDatabase } from '../../../infra/local/embedded-database.ts';
import { storeSuite } from './suite.ts';

storeSuite(openEmbeddedDatabase);
