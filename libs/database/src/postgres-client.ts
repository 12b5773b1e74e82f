import { Client, type ClientConfig } from 'pg';
import { addTlsRemedy, explainUnreadableFile, urlForDriver } from './tls';

/** The client for every connection to the operator's database, so that all read its URL alike. */
export class PostgresClient extends Client {
  constructor(config: string | ClientConfig = {}) {
    const { connectionString: url = '', ...rest } = typeof config === 'string' ? { connectionString: config } : config;
    try {
      super({ ...rest, connectionString: urlForDriver(url) });
    } catch (error) {
      throw explainUnreadableFile(url, error);
    }
    this.connection.on('error', addTlsRemedy).on('errorMessage', addTlsRemedy);
    // When pg itself gives up on logging in, it leaves the socket open, and the process cannot exit.
    this.connection.on('error', () => this.connection.stream.destroy());
  }
}
