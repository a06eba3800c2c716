import { lazy } from '../shell/lazy';
import type { Route } from '../shell/router';
import { AnalysisView } from './analysis/AnalysisView';
import { PositionEditor, PuzzleEditor } from './analysis/Editor';
import { CoursesView } from './lessons/CoursesView';
import { LessonView } from './lessons/LessonView';
import { LibraryView } from './library/LibraryView';
import { StoredGameView } from './library/StoredGameView';
import { CollectionsView } from './puzzles/CollectionsView';
import { CollectionView } from './puzzles/CollectionView';
import { OwnPuzzleView, PuzzleView } from './puzzles/PuzzleView';
import { ReviewView } from './review/ReviewView';
import { StudiesView } from './studies/StudiesView';
import { StudyView } from './studies/StudyView';
import './studio.css';
import { MistakeView } from './training/MistakeView';

export const studioRoutes: Route[] = [
  { pattern: '/analysis', view: AnalysisView },
  { pattern: '/analysis/editor', view: PositionEditor },
  { pattern: '/studies', view: StudiesView },
  { pattern: '/studies/:id', view: StudyView },
  {
    pattern: '/studies/:id/drill',
    view: lazy(() => import('./training/DrillView').then((m) => m.DrillView)),
  },
  { pattern: '/review', view: ReviewView },
  { pattern: '/review/:id', view: ReviewView },
  { pattern: '/learn', view: CoursesView },
  { pattern: '/learn/:game/:lesson', view: LessonView },
  { pattern: '/puzzles', view: CollectionsView },
  { pattern: '/puzzles/editor', view: PuzzleEditor },
  { pattern: '/puzzles/own', view: OwnPuzzleView },
  { pattern: '/puzzles/:game', view: CollectionView },
  { pattern: '/puzzles/:game/:id', view: PuzzleView },
  { pattern: '/training', view: lazy(() => import('./training/TrainingView').then((m) => m.TrainingView)) },
  { pattern: '/training/mistakes/:id', view: MistakeView },
  { pattern: '/library', view: LibraryView },
  { pattern: '/library/:id', view: StoredGameView },
];
