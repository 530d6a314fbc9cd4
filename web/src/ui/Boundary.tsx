import { Component, type ReactNode } from "react";
import { sentenceOf } from "../api/http";
import { links } from "../routes";

export function Failure({ sentence }: { sentence: string }) {
  return (
    <main className="centred">
      <h1>That did not work</h1>
      <p role="alert">{sentence}</p>
      <div className="buttons">
        <button type="button" className="primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a className="button" href={links.home}>
          Home
        </a>
      </div>
    </main>
  );
}

export class Boundary extends Component<{ children: ReactNode }, { fault?: string }> {
  state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { fault: `This page could not be drawn (${sentenceOf(error)}). Your games are kept.` };
  }

  render() {
    return this.state.fault ? <Failure sentence={this.state.fault} /> : this.props.children;
  }
}
