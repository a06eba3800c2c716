import { listCourses, type Course } from '../../api';
import { BoardThumbnail } from '../../board/BoardView';
import { LinkButton } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { useLoad } from '../../components/useLoad';
import { t } from '../../shell/words';
import { Pending } from '../Pending';
import './lessons.css';

export function CoursesView() {
  const { value: courses, error } = useLoad(listCourses);
  if (!courses) return <Pending error={error} />;
  return (
    <Page title={t('studio.lessons.title')} lead={t('studio.lessons.lead')}>
      <div class="courses">
        {courses.map((course) => (
          <CourseCard key={course.game} course={course} />
        ))}
      </div>
    </Page>
  );
}

function CourseCard({ course: { game, title, about, progress, next, board, lessons } }: { course: Course }) {
  const begun = lessons.some(({ solved }) => solved);
  return (
    <section class="card stack course" aria-label={title}>
      <div class="course-head">
        <BoardThumbnail board={board} />
        <div>
          <h2>{title}</h2>
          <p class="muted">{begun ? progress : about}</p>
        </div>
      </div>
      <LinkButton kind="primary" icon="play" href={next ? `/learn/${game}/${next}` : '/'}>
        {t(!next ? 'studio.lessons.play' : begun ? 'studio.puzzles.continue' : 'studio.puzzles.begin')}
      </LinkButton>
      <ol>
        {lessons.map((lesson, index) => (
          <li key={lesson.name}>
            <a href={`/learn/${game}/${lesson.name}`} data-solved={lesson.solved}>
              {lesson.solved ? (
                <span role="img" aria-label={t('studio.lessons.done')}>
                  <Icon name="check" />
                </span>
              ) : (
                <span aria-hidden="true">{index + 1}</span>
              )}
              {lesson.title}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
