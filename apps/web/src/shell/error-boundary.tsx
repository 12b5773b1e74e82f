import { Component, type ReactNode } from 'react';
import { ErrorAlert } from './states';

interface Props {
  /** Navigating to another page clears the error. */
  readonly place: string;
  readonly children: ReactNode;
}

interface State {
  readonly place: string;
  readonly error: Error | null;
}

/** Also catches a script that failed to load, as after a server upgrade. A reload fixes that. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { place: this.props.place, error: null };

  static getDerivedStateFromError(error: Error): Partial<State> {
    return { error };
  }

  static getDerivedStateFromProps({ place }: Props, state: State): State {
    return place === state.place ? state : { place, error: null };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <ErrorAlert error={error} title="This page could not be shown" onRetry={() => location.reload()} />;
  }
}
