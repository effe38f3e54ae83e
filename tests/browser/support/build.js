import { execFileSync } from 'node:child_process';

export default function build() {
  execFileSync('cargo', ['build', '--locked', '--quiet'], { stdio: 'inherit' });
}
