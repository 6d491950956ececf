import { Component, type ReactNode } from "react";

interface GuardProps {
  fallback: ReactNode;
  onFailure?(): void;
  children: ReactNode;
}

/** Shows the fallback if anything inside fails, as when code that is loaded on demand cannot be fetched. */
export class Guard extends Component<GuardProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch() {
    this.props.onFailure?.();
  }

  override render() {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
